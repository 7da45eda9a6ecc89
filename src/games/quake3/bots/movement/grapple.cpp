#include "games/quake3/bots/movement/grapple.hpp"

#include <algorithm>
#include <limits>

namespace mesquite::games::quake3::bots {
namespace {

bool is_off_hand(const Pilot& pilot) { return pilot.variables.number("offhandgrapple") != 0; }
int hook_weapon(const Pilot& pilot) { return truncated(pilot.variables.number("weapindex_grapple", 10)); }

bool is_hook_in_flight(const Pilot& pilot) {
  const EntityTable& entities = pilot.navigation.entities();
  const int missile = truncated(pilot.variables.number("entitytypemissile", entity_type::missile));
  const int weapon = hook_weapon(pilot);
  return std::ranges::any_of(entities.present(), [&](int number) {
    return entities[number].type == missile && entities[number].details.weapon == weapon;
  });
}

void release(Pilot& pilot) {
  if (is_off_hand(pilot)) pilot.commands.emplace_back(pilot.variables.text("cmd_grappleoff", "grappleoff"));
  pilot.state.rope.is_out = false;
}

void hang_on(Pilot& pilot, const Passage& passage) {
  Rope& rope = pilot.state.rope;
  const float now = pilot.navigation.time();
  const float distance = pilot.level_to(passage.end).distance;
  const float gain = rope.last_distance - distance;
  const bool is_pulled = pilot.state.now.is(Situation::Pulled);
  const bool has_hook = is_pulled || is_hook_in_flight(pilot);

  if (has_hook && distance < 48) {
    rope.is_done = gain < 1;
  } else if (!has_hook || (is_pulled && gain < 2)) {
    rope.is_done = rope.last_progress_time < now - 0.4F;
  } else {
    rope.last_progress_time = now;
  }
  if (rope.is_done) {
    release(pilot);
    pilot.state.leg.deadline = 0;
    return;
  }
  if (!is_off_hand(pilot)) pilot.input.press(Input::Attack);
  rope.last_distance = distance;
}

void take_aim(Pilot& pilot, const Passage& passage) {
  Rope& rope = pilot.state.rope;
  rope.last_progress_time = pilot.navigation.time();
  const Vec3 eye = pilot.origin() + pilot.state.now.eye_offset;
  pilot.ask_for_view(passage.end - eye, MoveResult::NeedsView);

  const auto [way, distance] = pilot.course_to(passage.start);
  if (distance >= 5 || !pilot.is_looking(pilot.result.view_angles, 2)) {
    pilot.look_for_blocker(way);
    pilot.go(way, distance < 70 ? 4 * distance : Input::full_speed);
  } else if (length(pilot.sweep(eye, passage.end, {}, contents::solid).end - passage.end) > 16) {
    pilot.result.has_failed = 1;
    return;
  } else {
    if (is_off_hand(pilot)) {
      pilot.commands.emplace_back(pilot.variables.text("cmd_grappleon", "grappleon"));
    } else {
      pilot.input.press(Input::Attack);
    }
    rope.is_out = true;
    rope.last_distance = std::numeric_limits<float>::max();
  }
  const int area = pilot.areas().at(pilot.origin());
  if (area != 0 && area != pilot.state.leg.chosen_in_area) pilot.state.leg.deadline = 0;
}

}  // namespace

void swing_by_rope(Pilot& pilot, const Passage& passage) {
  if (pilot.state.rope.is_done) return release(pilot);
  if (!is_off_hand(pilot)) {
    pilot.result.weapon = hook_weapon(pilot);
    pilot.result.flags |= MoveResult::NeedsWeapon;
  }
  if (pilot.state.rope.is_out) return hang_on(pilot, passage);
  take_aim(pilot, passage);
}

void put_rope_away(Pilot& pilot) {
  Rope& rope = pilot.state.rope;
  if (rope.is_out || rope.last_progress_time != 0) release(pilot);
  rope.last_progress_time = 0;
}

}  // namespace mesquite::games::quake3::bots
