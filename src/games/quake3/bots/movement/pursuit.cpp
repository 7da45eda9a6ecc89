#include "games/quake3/bots/movement/pursuit.hpp"

#include <array>
#include <optional>

#include "games/quake3/bots/movement/gaits.hpp"
#include "games/quake3/bots/movement/grapple.hpp"
#include "games/quake3/bots/movement/wayfinding.hpp"
#include "games/quake3/bots/navigation/places.hpp"

namespace mesquite::games::quake3::bots {
namespace {

const Passage& current_passage(const Pilot& pilot) { return pilot.areas().passage(pilot.state.leg.passage); }

void set_out_on(Pilot& pilot, int passage) {
  pilot.state.leg.passage = passage;
  pilot.state.leg.deadline = pilot.navigation.time() + gait_for(current_passage(pilot).travel).seconds_allowed;
}

// Whether travel can go on from the top of that entity. A bot that finds itself on a lift rides it.
bool can_travel_from(Pilot& pilot, int entity) {
  const int model = pilot.navigation.entities()[entity].details.model;
  const ModelRole role = pilot.navigation.role_of_model(model);
  if (role == ModelRole::Other) return false;
  if (role == ModelRole::Floor) {
    pilot.state.area = routable_area_near(pilot.areas(), pilot.origin());
    return pilot.areas().has_exits(pilot.state.area);
  }
  if (!current_passage(pilot).rides(model)) {
    const int ride = passage_riding(pilot.areas(), model);
    if (ride == 0) return false;
    set_out_on(pilot, ride);
  }
  pilot.result.flags |= role == ModelRole::Lift ? MoveResult::OnLift : MoveResult::OnPlatform;
  return true;
}

void cross_goal_area(Pilot& pilot, const Goal& goal) {
  MoveState& state = pilot.state;
  pilot.result = {.travel = static_cast<int>(state.is_swimming ? Travel::Swim : Travel::Walk)};
  const auto [way, distance] = pilot.course_to(goal.origin);
  pilot.look_for_blocker(way);
  pilot.go(way, distance < 2.5F ? 0 : 4 * distance);
  if (state.is_swimming) pilot.ask_for_view(way, MoveResult::NeedsSwimmingView);
  state.leg.passage = 0;
  state.last_area = 0;
  state.last_goal_area = goal.area;
}

bool keeps_to_passage(Pilot& pilot, const Goal& goal, TravelFlags flags) {
  MoveState& state = pilot.state;
  const Passage& passage = current_passage(pilot);
  const float now = pilot.navigation.time();
  if ((flags_to_take(passage) & flags) == 0) return false;
  const bool is_carried = (pilot.result.flags & (MoveResult::OnLift | MoveResult::OnPlatform)) != 0;
  if (passage.is_ride() && is_carried) state.leg.deadline = now + 5;
  if (state.leg.deadline < now) return false;
  if (passage.travel == Travel::Grapple) return !state.rope.is_done;
  if (passage.is_ride()) return state.area != static_cast<int>(passage.to);
  return state.last_goal_area == goal.area && state.last_area == state.area;
}

Choice choose_anew(Pilot& pilot, const Goal& goal, TravelFlags flags) {
  MoveState& state = pilot.state;
  const Choice choice = choose_passage(pilot.navigation, {state.area, pilot.origin(), goal.area, flags},
                                       {.area_behind = state.last_goal_area == goal.area ? state.last_area : -1,
                                        .rut = state.rut,
                                        .spots = state.avoided_spots});
  state.leg = {.chosen_in_area = state.area};
  state.rope.is_done = false;
  if (choice.passage != 0) {
    set_out_on(pilot, choice.passage);
    state.rut.note(choice.passage, pilot.navigation.time());
  }
  return choice;
}

void steer(Pilot& pilot, Gait::Steer Gait::* phase) {
  const Passage& passage = current_passage(pilot);
  if (const Gait::Steer function = gait_for(passage.travel).*phase) {
    pilot.result = {};
    function(pilot, passage);
  }
  pilot.result.travel = static_cast<int>(passage.travel) | passage.barred_teams;
  // A bot that is held up gives up ten times as soon.
  if (pilot.result.is_blocked != 0) pilot.state.leg.deadline -= 10 * pilot.state.now.think_time;
}

void travel_with_footing(Pilot& pilot, const Goal& goal, TravelFlags flags) {
  MoveState& state = pilot.state;
  state.area = routable_area_near(pilot.areas(), pilot.origin());
  if (state.area == 0) {
    pilot.result.has_failed = 1;
    pilot.result.cause = MoveResult::InSolid;
    return pilot.report_blocker(0);
  }
  if (state.area == goal.area) return cross_goal_area(pilot, goal);

  const bool was_barred = !keeps_to_passage(pilot, goal, flags) && choose_anew(pilot, goal, flags).was_barred_by_spot;
  state.last_goal_area = goal.area;
  state.last_area = state.area;
  if (state.leg.passage == 0) {
    pilot.result.has_failed = 1;
  } else {
    steer(pilot, &Gait::with_footing);
  }
  if (was_barred) pilot.result.flags |= MoveResult::BarredBySpot;
}

// A jump pad throws a bot before it has had a thought there, so it looks back along its flight for one.
void notice_jump_pad(Pilot& pilot) {
  const Areas& areas = pilot.areas();
  const Situation& now = pilot.state.now;
  std::array<AreaEntry, 16> room;
  for (const AreaEntry& behind : areas.along(now.origin, now.origin - now.velocity * (2 * now.think_time), room)) {
    if (!areas.holds(behind.area, Area::JumpPad)) continue;
    const auto [first, count] = areas[behind.area].passages;
    for (int number = static_cast<int>(first + count) - 1; number >= static_cast<int>(first); --number) {
      if (areas.passage(number).travel != Travel::JumpPad) continue;
      pilot.state.leg.passage = number;
      pilot.state.last_area = behind.area;
      return;
    }
  }
}

}  // namespace

void move_to_goal(Pilot& pilot, const Goal& goal, TravelFlags flags) {
  MoveState& state = pilot.state;
  Situation& now = state.now;
  if (current_passage(pilot).travel != Travel::Grapple) put_rope_away(pilot);

  if (now.is(Situation::OnGround) || pilot.surroundings().is_on_ground(now.origin, now.stance)) {
    now.flags |= Situation::OnGround;
    const std::optional<int> entity = pilot.entity_underfoot();
    if (entity && !can_travel_from(pilot, *entity)) return pilot.report_blocker(*entity, MoveResult::OnObstacle);
  }
  state.is_swimming = is_swimming(pilot.world, now.origin);
  if (now.is(Situation::OnGround) || state.is_swimming || pilot.areas().is_against_ladder(now.origin))
    return travel_with_footing(pilot, goal, flags);
  notice_jump_pad(pilot);
  steer(pilot, &Gait::in_air);
}

}  // namespace mesquite::games::quake3::bots
