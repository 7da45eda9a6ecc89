// A player on foot: sliding, and climbing steps by trying the same move again from higher up.
#include "base/degrees.hpp"
#include "games/quake1/server/entities.hpp"
#include "games/quake1/server/physics.hpp"
#include "games/quake1/server/sliding.hpp"

namespace mesquite::games::quake1 {
namespace {

// Rounding, or a lift, can leave a player inside something. They go back, or else to the nearest free place above.
void work_loose(Server& server, Entity player) {
  Body& body = server[player];
  if (!is_stuck(server, player)) {
    body.oldorigin = body.origin;
    return;
  }
  const auto fits_at = [&](Vec3 place) {
    if (sweep(server, player, body.box, place, place).starts_solid) return false;
    body.origin = place;
    arrive(server, player);
    return true;
  };
  if (fits_at(body.oldorigin)) return;
  for (int tried = 0; tried < 9 * static_cast<int>(step_height); ++tried) {
    const int height = tried / 9;
    const int column = tried / 3 % 3;
    if (fits_at(body.origin +
                Vec3{static_cast<float>(column - 1), static_cast<float>(tried % 3 - 1), static_cast<float>(height)}))
      return;
  }
}

float greater_of_x_and_y(Vec3 distance) { return std::max(std::abs(distance.x), std::abs(distance.y)); }

// Where hulls meet at an angle, a player can catch on nothing. A nudge frees them.
Slide wriggle(Server& server, Entity player, Vec3 velocity) {
  constexpr std::array<Vec3, 8> nudges{{{2, 0}, {0, 2}, {-2, 0}, {0, -2}, {2, 2}, {-2, 2}, {2, -2}, {-2, -2}}};
  Body& body = server[player];
  const Vec3 start = body.origin;
  for (const Vec3 nudge : nudges) {
    shove(server, player, nudge);
    body.velocity = velocity;
    const Slide result = slide(server, player, 0.1F);
    if (greater_of_x_and_y(body.origin - start) > 4) return result;
    body.origin = start;
  }
  body.velocity = {};
  return {.is_jammed = true};
}

// Facing a wall squarely slows a player who slides along it.
void rub_against(Body& body, Vec3 wall) {
  const float facing = dot(wall, axes_of(body.v_angle).forward) + 0.5F;
  if (facing >= 0) return;
  const Vec3 along = (body.velocity - wall * dot(wall, body.velocity)) * (1 + facing);
  body.velocity = {along.x, along.y, body.velocity.z};
}

// Returns whether it ends on a floor.
bool climb(Server& server, Entity player, Vec3 start, Vec3 velocity, std::optional<Vec3> wall) {
  Body& body = server[player];
  const auto seconds = static_cast<float>(server.level.frame_seconds);
  body.origin = start;
  shove(server, player, {0, 0, step_height});
  body.velocity = flattened(velocity);
  Slide above = slide(server, player, seconds);
  if (above.wall) wall = above.wall;
  if ((above.met_floor || above.was_barred()) && greater_of_x_and_y(body.origin - start) < 1.0F / 32)
    above = wriggle(server, player, flattened(velocity));
  if (above.was_barred() && wall) rub_against(body, *wall);
  // The player is not yet on the ground, and lands in the next frame. Speed on stairs depends on that.
  return is_floor(shove(server, player, {0, 0, velocity.z * seconds - step_height}).plane);
}

}  // namespace

void walk(Server& server, Entity player) {
  work_loose(server, player);
  Body& body = server[player];
  const bool has_footing = body.has(Flag::OnGround);
  const Vec3 start = body.origin;
  const Vec3 velocity = body.velocity;
  body.set(Flag::OnGround, false);
  const Slide level = slide(server, player, static_cast<float>(server.level.frame_seconds));
  if (!level.was_barred() || !(has_footing || body.waterlevel != 0) || body.motion() != Motion::Walk ||
      !server.physics.climbs_steps || body.has(Flag::LeavingWater)) {
    return;
  }
  const std::pair without_climbing(body.origin, body.velocity);
  if (!climb(server, player, start, velocity, level.wall)) std::tie(body.origin, body.velocity) = without_climbing;
}

}  // namespace mesquite::games::quake1
