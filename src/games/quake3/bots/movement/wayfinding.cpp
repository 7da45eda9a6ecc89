#include "games/quake3/bots/movement/wayfinding.hpp"

#include <algorithm>

#include "games/quake3/bots/navigation/surroundings.hpp"

namespace mesquite::games::quake3::bots {
namespace {

// Passages can be of no length, so distance alone would not end a look ahead.
constexpr int max_passages_looked_ahead = 256;

// A line that only leads away from the spot does not count, so that a bot within it can leave.
bool leads_into(const AvoidedSpot& spot, Vec3 start, Vec3 end) {
  const Vec3 line = end - start;
  const float advance = dot(spot.origin - start, line);
  if (!(advance > 0)) return false;
  const Vec3 miss = spot.origin - between(start, end, std::min(advance / dot(line, line), 1.0F));
  return dot(miss, miss) < spot.radius * spot.radius;
}

bool stays_on_foot(Travel travel) {
  return travel == Travel::Walk || travel == Travel::Crouch || travel == Travel::BarrierJump ||
         travel == Travel::Ladder || travel == Travel::Swim || travel == Travel::WaterJump;
}

bool is_barred(std::span<const AvoidedSpot> spots, Vec3 origin, const Passage& passage) {
  return std::ranges::any_of(spots, [&](const AvoidedSpot& spot) {
    return leads_into(spot, origin, passage.start) ||
           (stays_on_foot(passage.travel) && leads_into(spot, passage.start, passage.end));
  });
}

// A point that is moved along lines until it has gone its distance.
struct Tape {
  float distance_left;
  Vec3 point;

  bool runs_out(Vec3 start, Vec3 end) {
    const float distance = length(end - start);
    const bool is_last = !(distance < distance_left);
    point = is_last ? start + normalised(end - start) * distance_left : end;
    distance_left -= distance;
    return is_last;
  }
};

}  // namespace

Choice choose_passage(Navigation& navigation, const Journey& journey, const Aversions& aversions) {
  const Areas& areas = navigation.areas();
  TravelFlags flags = journey.flags;
  if (areas.holds(journey.area, Area::DoNotEnter) || areas.holds(journey.goal_area, Area::DoNotEnter))
    flags |= travel_by::do_not_enter;

  Choice choice;
  int best_time = 0;
  const auto [first, count] = areas[journey.area].passages;
  for (int number = static_cast<int>(first); number < static_cast<int>(first + count); ++number) {
    const Passage& passage = areas.passage(number);
    const int to = static_cast<int>(passage.to);
    if (to == aversions.area_behind || aversions.rut.bars(number, navigation.time())) continue;
    if (((flags_to_take(passage) | flags_to_enter(areas[to])) & ~flags) != 0) continue;
    const int time = navigation.travel_time(to, passage.end, journey.goal_area, flags);
    if (time == 0) continue;
    if (is_barred(aversions.spots, journey.origin, passage)) {
      choice.was_barred_by_spot = true;
    } else if (choice.passage == 0 || time + passage.time < best_time) {
      best_time = time + passage.time;
      choice.passage = number;
    }
  }
  return choice;
}

std::optional<Vec3> point_ahead(Navigation& navigation, const MoveState& state, const Goal& goal, TravelFlags flags,
                                float distance) {
  if (!(distance > 0)) return std::nullopt;
  Tape tape{distance, {}};
  Vec3 position = state.now.origin;
  int area = state.last_area;
  int number = state.leg.passage;
  for (int i = 0; number != 0 && i < max_passages_looked_ahead; ++i) {
    const Passage& passage = navigation.areas().passage(number);
    const Travel travel = passage.travel;
    // What lies beyond these is not worth facing yet.
    const bool hides_rest = travel == Travel::Teleport || travel == Travel::RocketJump || travel == Travel::BfgJump;
    if (tape.runs_out(position, passage.start) || hides_rest) return tape.point;
    const bool carries = passage.is_ride() || travel == Travel::JumpPad;
    if (!carries && tape.runs_out(passage.start, passage.end)) return tape.point;

    const int to = static_cast<int>(passage.to);
    if (to == goal.area) {
      tape.runs_out(passage.end, goal.origin);
      return tape.point;
    }
    const Aversions aversions{.area_behind = state.last_goal_area == goal.area ? area : -1, .rut = state.rut};
    number = choose_passage(navigation, {to, passage.end, goal.area, flags}, aversions).passage;
    position = passage.end;
    area = to;
  }
  return std::nullopt;
}

std::optional<Vec3> first_point_in_sight(Navigation& navigation, const BotWorld& world, Journey journey,
                                         const Goal& goal) {
  const int watcher = EntityTable::is_entity(goal.entity) ? goal.entity : no_entity;
  const auto is_seen = [&](Vec3 point) { return world.sweep({goal.origin, point, {}, walls}, watcher).fraction >= 1; };
  if (goal.area == 0) return std::nullopt;
  int area_behind = journey.area;
  for (int i = 0; i < 20 && journey.area != goal.area; ++i) {
    const int number = choose_passage(navigation, journey, {.area_behind = area_behind}).passage;
    if (number == 0) break;
    const Passage& passage = navigation.areas().passage(number);
    if (is_seen(passage.start)) return passage.start;
    area_behind = journey.area;
    journey.area = static_cast<int>(passage.to);
    journey.origin = passage.end;
    if (journey.area == goal.area || is_seen(passage.end)) return passage.end;
  }
  return std::nullopt;
}

}  // namespace mesquite::games::quake3::bots
