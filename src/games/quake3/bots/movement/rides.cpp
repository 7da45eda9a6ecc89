#include "games/quake3/bots/movement/rides.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

namespace mesquite::games::quake3::bots {
namespace {

// A lift or a platform, as it is now.
struct Ride {
  Box bounds;
  Vec3 middle;  // At the height where it is boarded.
  bool is_present = false;
  bool can_be_boarded = false;
  bool can_be_left = false;
  MoveResult::Cause cause_of_waiting = MoveResult::LiftIsUp;
};

Ride find_ride(const Pilot& pilot, const Passage& passage) {
  const std::optional<Vec3> origin = pilot.navigation.entities().origin_of_mover(passage.model());
  const Box bounds = bounds_of_model(pilot.world.map(), passage.model()) + origin.value_or(Vec3());
  return {bounds, flattened(bounds.centre()) + up_by(passage.start.z), origin.has_value()};
}

// How far a platform is from where its ride starts, and from where it ends.
struct Swing {
  float from_start;
  float from_end;
};

Swing swing_of(const Ride& platform, const Passage& passage) {
  const int axis = (passage.face & 0x10000) != 0 ? 0 : (passage.face & 0x20000) != 0 ? 1 : 2;
  const float position = platform.bounds.centre()[axis];
  return {std::abs(position - static_cast<float>(static_cast<std::int16_t>(passage.edge >> 16))),
          std::abs(position - static_cast<float>(static_cast<std::int16_t>(passage.edge)))};
}

bool is_aboard(const Pilot& pilot, const Passage& passage, const Ride& ride) {
  const Vec3 origin = pilot.origin();
  const Box reach = ride.bounds.widened({16, 16, 0});
  if (!ride.is_present || !Box{flattened(reach.low), flattened(reach.high)}.touches(Box() + flattened(origin)))
    return false;
  const Trace down = pilot.sweep(origin + up_by(24), origin - up_by(48), Box().widened({16, 16, 8}), walls);
  return down.starts_solid == 0 && down.is_all_solid == 0 && down.entity != no_entity &&
         pilot.navigation.entities()[down.entity].details.model == passage.model();
}

float gentle_speed(float distance) { return 6 * std::min(distance, 60.0F); }

void creep(Pilot& pilot, Vec3 way, float distance, bool may_move) {
  if (may_move && gentle_speed(distance) > 5) pilot.input.move(way, gentle_speed(distance));
  pilot.result.direction = way;
  if (pilot.state.is_swimming) pilot.result.flags |= MoveResult::NeedsSwimmingView;
}

void stay_aboard(Pilot& pilot, const Passage& passage, const Ride& ride) {
  if (ride.can_be_left) {
    pilot.result.direction = pilot.level_to(passage.end).way;
    if (!pilot.try_vault(pilot.result.direction, 100)) pilot.go(pilot.result.direction, Input::full_speed);
  } else if (const auto [way, distance] = pilot.level_to(ride.middle); distance > 10) {
    pilot.go(way, 4 * distance);
  }
}

void take(Pilot& pilot, const Passage& passage, const Ride& ride) {
  if (is_aboard(pilot, passage, ride)) return stay_aboard(pilot, passage, ride);
  const bool swims = pilot.state.is_swimming;

  if (const Vec3 rest = passage.end - pilot.origin(); length(rest) < 64) {
    creep(pilot, rest, length(rest), swims || !pilot.try_vault(rest, 50));
    pilot.state.leg.deadline = 0;
    return;
  }

  Bearing next = pilot.course_to(passage.start);
  if (ride.can_be_boarded) {
    const Bearing middle = pilot.course_to(ride.middle);
    if (next.distance < 20 || middle.distance < next.distance || dot(next.way, middle.way) < 0) next = middle;
  } else {
    pilot.result.cause = ride.cause_of_waiting;
    pilot.result.flags |= MoveResult::Waiting;
  }
  pilot.look_for_blocker_ahead(next.way);
  creep(pilot, next.way, next.distance, !swims && !pilot.try_vault(next.way, 50));
}

}  // namespace

void take_lift(Pilot& pilot, const Passage& passage) {
  Ride lift = find_ride(pilot, passage);
  lift.can_be_boarded = lift.is_present && lift.bounds.high.z < passage.start.z;
  lift.can_be_left = std::abs(pilot.origin().z - passage.end.z) < pilot.limits().barrier_height;
  take(pilot, passage, lift);
}

void drop_near_lift(Pilot& pilot, const Passage& passage) {
  const float height = pilot.origin().z;
  const bool is_low = std::abs(passage.start.z - height) < std::abs(passage.end.z - height);
  pilot.input.move(pilot.straight_to(is_low ? find_ride(pilot, passage).middle : passage.end).way, 300);
}

void take_platform(Pilot& pilot, const Passage& passage) {
  Ride platform = find_ride(pilot, passage);
  const Swing swing = swing_of(platform, passage);
  platform.can_be_boarded = swing.from_start <= 16;
  platform.can_be_left = swing.from_end < 24;
  platform.cause_of_waiting = MoveResult::PlatformIsAway;
  take(pilot, passage, platform);
}

void drop_near_platform(Pilot& pilot, const Passage& passage) {
  const Ride platform = find_ride(pilot, passage);
  if (swing_of(platform, passage).from_end < 16) {
    const auto [way, distance] = pilot.level_to(passage.end);
    creep(pilot, way, distance, true);
  } else if (const auto [way, distance] = pilot.level_to(platform.middle); distance > 5) {
    pilot.go(way, 4 * distance);
  }
}

}  // namespace mesquite::games::quake3::bots
