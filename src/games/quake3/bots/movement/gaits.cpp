// Where a direction is not of unit length, that is meant: games scale their commands by it, and maps' jumps are tuned
// to the result.
#include "games/quake3/bots/movement/gaits.hpp"

#include <algorithm>
#include <cmath>

#include "games/quake3/bots/movement/grapple.hpp"
#include "games/quake3/bots/movement/rides.hpp"
#include "games/quake3/bots/navigation/prediction.hpp"

namespace mesquite::games::quake3::bots {
namespace {

constexpr float full_speed = Input::full_speed;

float wobble(Pilot& pilot, float most) { return (2 * pilot.random.fraction() - 1) * most; }

void walk(Pilot& pilot, const Passage& passage) {
  Bearing next = pilot.level_to(passage.start);
  pilot.look_for_blocker(next.way);
  if (next.distance < 10) next = pilot.level_to(passage.end);
  const bool is_low = (pilot.areas()[static_cast<int>(passage.to)].postures & posture::standing) == 0;
  if (is_low && next.distance < 20) pilot.input.press(Input::Crouch);

  const std::optional<float> gap = pilot.distance_to_gap(pilot.origin(), next.way);
  const float speed = gap ? 40 + 2 * *gap : full_speed;
  const bool strolls = pilot.state.now.is(Situation::Walking);
  if (strolls) pilot.input.press(Input::Walk);
  pilot.go(next.way, strolls ? speed / 2 : speed);
}

void crawl(Pilot& pilot, const Passage& passage) {
  const Vec3 way = pilot.level_to(passage.end).way;
  pilot.look_for_blocker(way);
  pilot.input.press(Input::Crouch);
  pilot.go(way, full_speed);
}

void approach_barrier(Pilot& pilot, const Passage& passage) {
  const auto [way, distance] = pilot.level_to(passage.start);
  pilot.look_for_blocker(way);
  pilot.result.direction = way;
  if (distance < 9) return pilot.input.jump();
  pilot.go(way, 6 * std::min(distance, 60.0F));
}

void clear_barrier(Pilot& pilot, const Passage& passage) {
  if (pilot.state.now.velocity.z >= 250) return;
  const Vec3 offset = flattened(passage.end - pilot.origin());
  pilot.look_for_blocker(offset);
  pilot.go(offset, full_speed);
}

void swim(Pilot& pilot, const Passage& passage) {
  const Vec3 way = pilot.straight_to(passage.start).way;
  pilot.look_for_blocker(way);
  pilot.go(way, full_speed);
  pilot.ask_for_view(way, MoveResult::NeedsSwimmingView);
}

void approach_bank(Pilot& pilot, const Passage& passage) {
  pilot.result.direction = pilot.straight_to(passage.end + up_by(15 + wobble(pilot, 40))).way;
  pilot.input.press(Input::Forward);
  if (pilot.level_to(passage.end).distance < 40) pilot.input.press(Input::Up);
  pilot.ask_for_view(pilot.result.direction, MoveResult::NeedsView);
}

void climb_bank(Pilot& pilot, const Passage& passage) {
  if (pilot.state.now.is(Situation::WaterJumping)) return;
  if ((pilot.world.contents_at(pilot.origin() - up_by(32)) & liquids) == 0) return;
  const Vec3 offset = passage.end - pilot.origin() + Vec3{wobble(pilot, 10), wobble(pilot, 10), 70 + wobble(pilot, 10)};
  pilot.go(offset, full_speed);
  pilot.ask_for_view(offset, MoveResult::NeedsView);
}

void climb_ladder(Pilot& pilot, const Passage& passage) {
  const Vec3 way = pilot.straight_to(passage.end).way;
  pilot.input.move({}, 0);
  pilot.input.press(Input::Forward);
  pilot.result.direction = way;
  pilot.ask_for_view({way.x, way.y, 3 * way.z}, MoveResult::NeedsView);
}

void enter_teleporter(Pilot& pilot, const Passage& passage) {
  if (pilot.state.now.is(Situation::Teleported)) return;
  const auto [way, distance] = pilot.course_to(passage.start);
  pilot.look_for_blocker(way);
  pilot.go(way, distance < 30 ? 200 : full_speed);
  if (pilot.state.is_swimming) pilot.result.flags |= MoveResult::NeedsSwimmingView;
}

// Steers so as to come down on a point. Returns false if the bot will not have fallen that far in five seconds.
bool steer_fall(Pilot& pilot, Vec3 target) {
  Vec3 position = pilot.origin();
  Vec3 step = pilot.state.now.velocity * 0.1F;
  for (int tenth = 0; tenth < 50; ++tenth) {
    step.z -= pilot.limits().gravity * 0.01F;
    if (step.z < 0 && position.z + step.z < target.z) {
      const auto [way, miss] = Bearing::of(target - (position + step * ((target.z - position.z) / step.z)));
      pilot.go(way, 13 * miss);
      return true;
    }
    position += step;
  }
  return false;
}

float speed_to_drop(const Physics& physics, const Passage& passage) {
  const Vec3 drop = passage.start - passage.end;
  const float speed = length(flattened(drop)) / std::sqrt(2 * drop.z / physics.gravity);
  return speed <= physics.top_speed ? speed : full_speed;
}

void approach_ledge(Pilot& pilot, const Passage& passage) {
  pilot.look_for_blocker(pilot.straight_to(passage.start).way);
  const bool is_sheer = length(flattened(passage.end - passage.start)) < 20;
  const Bearing edge = pilot.level_to(passage.start);
  if (edge.distance < 48) {
    pilot.go(pilot.level_to(passage.end).way, is_sheer ? 100 : speed_to_drop(pilot.navigation.physics(), passage));
  } else {
    pilot.go(edge.way, is_sheer ? 144 + 4 * edge.distance : full_speed);
  }
  pilot.look_for_blocker(pilot.result.direction);
}

void fall_from_ledge(Pilot& pilot, const Passage& passage) {
  const Vec3 offset = passage.end - pilot.origin();
  pilot.look_for_blocker(offset);
  const auto [way, distance] = pilot.level_to(passage.end);
  if (!steer_fall(pilot, distance > 16 ? passage.end + way * 16 : passage.end)) pilot.go(flattened(offset), full_speed);
}

// Up to eighty units back from the edge, within the area.
Vec3 start_of_run_up(const Pilot& pilot, const Passage& passage) {
  const Vec3 edge = passage.start + up_by(1);
  Vec3 back = normalised(flattened(passage.start - passage.end));
  const Attempt retreat{.origin = edge,
                        .is_on_ground = true,
                        .command = back * full_speed,
                        .command_frames = 1,
                        .frames = 2,
                        .stops = stop_on::harm | stop_on::water | stop_on::gap};
  if (const std::optional<Outcome> outcome = predict({pilot.navigation, pilot.world}, retreat))
    back = (outcome->stops & stop_on::harm) != 0 ? Vec3() : normalised(flattened(outcome->end - edge));

  float room = 0;
  while (room < 80 && pilot.areas().at(edge + back * (room + 10) + up_by(1)) == pilot.state.leg.chosen_in_area)
    room += 10;
  return passage.start + back * room;
}

void run_up(Pilot& pilot, const Passage& passage) {
  const Bearing edge = pilot.level_to(passage.start);
  const Bearing mark = pilot.level_to(start_of_run_up(pilot, passage));
  const bool is_between = dot(edge.way, mark.way) < -0.8F;
  if (!is_between && mark.distance >= 5) return pilot.go(mark.way, 5 * mark.distance);

  if (edge.distance < 32) pilot.input.jump(edge.distance < 24 ? Input::Jump : Input::DelayedJump);
  pilot.go(pilot.level_to(passage.end).way, full_speed);
  pilot.state.leg.has_taken_off = true;
}

void finish_jump(Pilot& pilot, const Passage& passage) {
  const auto [way, distance] = pilot.level_to(passage.end);
  const bool has_just_passed = distance < 24 && dot(way, normalised(flattened(passage.end - passage.start))) < -0.5F;
  if (pilot.state.leg.has_taken_off && !has_just_passed) pilot.go(way, full_speed);
}

void jump_with_weapon(Pilot& pilot, const Passage& passage) {
  const auto looking_down = [](Vec3 way) { return Vec3{90, view_along(way).y, 0}; };
  const Bearing mark = pilot.level_to(passage.start);
  if (mark.distance < 5 && pilot.is_looking(looking_down(mark.way), 5)) {
    pilot.input.jump();
    pilot.input.press(Input::Attack);
    pilot.go(pilot.level_to(passage.end).way, full_speed);
    pilot.state.leg.has_taken_off = true;
  } else {
    pilot.go(mark.way, 5 * mark.distance);
  }
  pilot.input.view_angles = pilot.result.view_angles = looking_down(pilot.result.direction);
  pilot.input.weapon = pilot.result.weapon =
      truncated(passage.travel == Travel::BfgJump ? pilot.variables.number("weapindex_bfg10k", 9)
                                                  : pilot.variables.number("weapindex_rocketlauncher", 5));
  pilot.result.flags |= MoveResult::HasSetView | MoveResult::NeedsWeapon;
}

void fly_to_end(Pilot& pilot, const Passage& passage) {
  if (!steer_fall(pilot, passage.end)) pilot.go(pilot.level_to(passage.end).way, full_speed);
}

void fly_from_blast(Pilot& pilot, const Passage& passage) {
  if (pilot.state.leg.has_taken_off) fly_to_end(pilot, passage);
}

void step_on_pad(Pilot& pilot, const Passage& passage) {
  const Vec3 offset = flattened(passage.start - pilot.origin());
  pilot.look_for_blocker(offset);
  pilot.go(offset, full_speed);
}

void fly_from_pad(Pilot& pilot, const Passage& passage) {
  fly_to_end(pilot, passage);
  pilot.look_for_blocker(pilot.result.direction);
}

}  // namespace

Gait gait_for(Travel travel) {
  switch (travel) {
    case Travel::Walk: return {walk, walk};
    case Travel::Crouch: return {crawl};
    case Travel::BarrierJump: return {approach_barrier, clear_barrier};
    case Travel::Jump: return {run_up, finish_jump};
    case Travel::Ladder: return {climb_ladder, climb_ladder, 6};
    case Travel::WalkOffLedge: return {approach_ledge, fall_from_ledge};
    case Travel::Swim: return {swim, swim};
    case Travel::WaterJump: return {approach_bank, climb_bank};
    case Travel::Teleport: return {enter_teleporter};
    case Travel::Elevator: return {take_lift, drop_near_lift, 10};
    case Travel::BobbingPlatform: return {take_platform, drop_near_platform, 10};
    case Travel::RocketJump:
    case Travel::BfgJump: return {jump_with_weapon, fly_from_blast, 6};
    case Travel::Grapple: return {swing_by_rope, swing_by_rope, 8};
    case Travel::JumpPad: return {step_on_pad, fly_from_pad, 10};
    // The format has numbers for tricks that no map compiler ever finds.
    default: return {};
  }
}

}  // namespace mesquite::games::quake3::bots
