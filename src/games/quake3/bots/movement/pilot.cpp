#include "games/quake3/bots/movement/pilot.hpp"

#include <cmath>

#include "base/degrees.hpp"
#include "games/quake3/bots/navigation/prediction.hpp"

namespace mesquite::games::quake3::bots {
namespace {

std::optional<int> entity_hit(const Trace& trace) {
  if (trace.starts_solid != 0 || trace.entity == world_entity || trace.entity == no_entity) return std::nullopt;
  return trace.entity;
}

bool is_worth_trying(const Pilot& pilot, Vec3 way, float speed, bool crouches, bool jumps) {
  const Situation& now = pilot.state.now;
  const Attempt attempt{.origin = now.origin + up_by(0.5F),
                        .velocity = now.velocity,
                        .stance = crouches ? posture::crouching : posture::standing,
                        .is_on_ground = true,
                        .command = way * speed + up_by(jumps ? 400 : 0),
                        .command_frames = jumps ? 1 : 2,
                        .frames = jumps ? 30 : 2,
                        .stops = stop_on::harm | stop_on::water | (jumps ? stop_on::landing : 0)};
  const std::optional<Outcome> outcome = predict(pilot.surroundings(), attempt);
  // Anything is better than staying stuck.
  if (!outcome) return true;
  if ((jumps && outcome->stops == 0) || (outcome->stops & stop_on::harm) != 0) return false;
  if ((outcome->stops & stop_on::landing) != 0 && (pilot.distance_to_gap(outcome->end, normalised(outcome->velocity)) ||
                                                   pilot.distance_to_gap(outcome->end, way))) {
    return false;
  }
  return length(flattened(outcome->end - now.origin)) >= speed * now.think_time / 2;
}

}  // namespace

Vec3 view_along(Vec3 way) {
  const auto positive = [](double degrees) { return static_cast<float>(degrees < 0 ? degrees + 360 : degrees); };
  if (!is_finite(way)) return {};
  if (way.x == 0 && way.y == 0) return {way.z > 0 ? -90.0F : -270.0F, 0, 0};
  return {-positive(degrees_towards(length(flattened(way)), way.z)), positive(degrees_towards(way.x, way.y)), 0};
}

bool Pilot::is_looking(Vec3 angles, float tolerance) const {
  const Vec3 turn = angles - state.now.view_angles;
  return std::abs(std::remainder(turn.x, 360.0F)) < tolerance && std::abs(std::remainder(turn.y, 360.0F)) < tolerance;
}

void Pilot::report_blocker(int entity, std::int32_t flags) {
  result.is_blocked = 1;
  result.blocker = entity;
  result.flags |= flags;
}

Trace Pilot::sweep(Vec3 start, Vec3 end, const Box& box, std::int32_t mask) const {
  return world.sweep({start, end, box, mask}, EntityTable::is_entity(state.now.entity) ? state.now.entity : no_entity);
}

std::optional<int> Pilot::entity_underfoot() const {
  return entity_hit(sweep(origin(), origin() - up_by(3), player_box(state.now.stance), walls));
}

bool Pilot::look_for_blocker_ahead(Vec3 way) {
  Box body = player_box(state.now.stance);
  if (std::abs(way.z) < 0.7F) {
    // What can be stepped on, or barely brushes the head, is no hindrance.
    body.low.z += limits().step_height;
    body.high.z -= 10;
  }
  const std::optional<int> entity = entity_hit(sweep(origin(), origin() + way * 3, body, walls | contents::body));
  if (entity) report_blocker(*entity);
  return entity.has_value();
}

void Pilot::look_for_blocker(Vec3 way) {
  if (look_for_blocker_ahead(way) || areas().has_exits(state.area)) return;
  if (const std::optional<int> entity = entity_underfoot()) report_blocker(*entity, MoveResult::OnObstacle);
}

std::optional<float> Pilot::distance_to_gap(Vec3 from, Vec3 way) const {
  const Surroundings around = surroundings();
  const AreaTrace here = around.trace(from, from - up_by(60), posture::crouching);
  if (here.fraction >= 1) return 1;
  float floor = here.end.z + 1;
  for (int pace = 1; pace <= 12; ++pace) {
    const auto distance = static_cast<float>(8 * pace);
    const Vec3 above = flattened(from + way * distance) + up_by(floor + 24);
    const AreaTrace down = around.trace(above, above - up_by(48 + limits().barrier_height), posture::crouching);
    if (down.starts_solid != 0) continue;
    if (down.end.z < floor - limits().step_height - 8) {
      const bool is_pool = (world.contents_at(down.end - up_by(20)) & contents::water) != 0;
      return is_pool ? std::nullopt : std::optional(distance);
    }
    floor = down.end.z;
  }
  return std::nullopt;
}

bool Pilot::try_vault(Vec3 way, float speed) {
  const Surroundings around = surroundings();
  const auto is_above_step = [&](const AreaTrace& trace) {
    return trace.starts_solid == 0 && trace.end.z - origin().z >= limits().step_height;
  };
  const Vec3 level = normalised(flattened(way));
  const AreaTrace up = around.trace(origin(), origin() + up_by(limits().barrier_height), posture::standing);
  if (!is_above_step(up)) return false;
  const AreaTrace over = around.trace(up.end, up.end + level * (state.now.think_time * speed / 2), posture::standing);
  if (over.starts_solid != 0) return false;
  const AreaTrace down = around.trace(over.end, {over.end.x, over.end.y, origin().z}, posture::standing);
  if (down.fraction >= 1 || !is_above_step(down)) return false;

  input.jump();
  input.move(level, speed);
  state.is_vaulting = true;
  return true;
}

bool Pilot::move_in_direction(Vec3 way, float speed, bool crouches, bool jumps) {
  if (is_swimming(world, origin())) {
    input.move(normalised(way), speed);
    return true;
  }
  Situation& now = state.now;
  if (!now.is(Situation::OnGround) && !surroundings().is_on_ground(origin(), now.stance)) {
    if (state.is_vaulting && now.velocity.z < 50) input.move(way, speed);
    return true;
  }
  now.flags |= Situation::OnGround;
  if (try_vault(way, speed)) return true;
  state.is_vaulting = false;

  const Vec3 level = normalised(flattened(way));
  const bool leaps = jumps || distance_to_gap(origin(), level);
  if (!is_worth_trying(*this, level, speed, crouches && !jumps, leaps)) return false;
  if (leaps) input.jump();
  if (crouches) input.press(Input::Crouch);
  input.move(level, speed);
  return true;
}

}  // namespace mesquite::games::quake3::bots
