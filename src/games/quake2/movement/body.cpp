#include "games/quake2/movement/body.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace mesquite::games::quake2 {
namespace {

constexpr int max_bumps = 4;
constexpr Vec3 step{0, 0, 18};

// A little more than is needed, so that it leaves the wall.
Vec3 deflected(Vec3 velocity, Vec3 normal) {
  velocity -= normal * (dot(velocity, normal) * 1.01F);
  for (int axis = 0; axis < 3; ++axis) {
    if (std::abs(velocity[axis]) < 0.1) velocity[axis] = 0;
  }
  return velocity;
}

// Along one of the walls if that clears the rest, or else along the crease of two. Each failed try leaves its mark.
Vec3 along(std::span<const Vec3> walls, Vec3 velocity) {
  for (const Vec3& wall : walls) {
    velocity = deflected(velocity, wall);
    const auto blocks = [&](const Vec3& other) { return &other != &wall && dot(velocity, other) < 0; };
    if (std::ranges::none_of(walls, blocks)) return velocity;
  }
  if (walls.size() != 2) return {};
  const Vec3 crease = cross(walls[0], walls[1]);
  return crease * dot(crease, velocity);
}

void slide(Body& body, float seconds, bool keeps_speed) {
  const Vec3 intended = body.velocity;
  std::array<Vec3, max_bumps> walls;
  std::size_t wall_count = 0;
  for (int bump = 0; bump < max_bumps; ++bump) {
    const Trace trace = body.sweep_to(body.origin + body.velocity * seconds);
    if (trace.is_all_solid) {
      body.velocity.z = 0;  // Or one who is stuck would gather a deadly fall.
      return;
    }
    if (trace.fraction > 0) {
      body.origin = trace.end;
      wall_count = 0;
    }
    if (trace.fraction == 1) break;
    body.touch(trace.entity);
    seconds -= seconds * trace.fraction;
    walls[wall_count++] = trace.plane.normal;
    body.velocity = along(std::span(walls).first(wall_count), body.velocity);
    // Turning back would make it shake in a corner.
    if (dot(body.velocity, intended) <= 0) {
      body.velocity = {};
      break;
    }
  }
  if (keeps_speed) body.velocity = intended;
}

}  // namespace

void Body::touch(int entity) {
  if (entity != no_entity && result.touch_count < result.touched.size()) result.touched[result.touch_count++] = entity;
}

// It tries both at its own height and a step higher, and takes whichever gets further.
void Body::travel(float seconds, bool keeps_speed) {
  const Vec3 start = origin;
  Body raised{surroundings, result, origin + step, velocity};
  slide(*this, seconds, keeps_speed);
  if (!fits_at(raised.origin)) return;

  slide(raised, seconds, keeps_speed);
  const Trace descent = raised.sweep_to(raised.origin - step);
  if (!descent.is_all_solid) raised.origin = descent.end;
  const auto progress = [&](Vec3 end) { return dot(flattened(end - start), flattened(end - start)); };
  if (progress(origin) > progress(raised.origin) || descent.plane.normal.z < steepest_floor) return;
  origin = raised.origin;
  velocity = {raised.velocity.x, raised.velocity.y, velocity.z};
}

std::optional<Shorts> Body::resting_place() const {
  const Shorts inner = eighths_of(origin);
  for (const int outward_axes : {0b000, 0b100, 0b001, 0b010, 0b011, 0b101, 0b110, 0b111}) {
    Shorts place = inner;
    for (int axis = 0; axis < 3; ++axis) {
      if ((outward_axes >> axis & 1) != 0 && units_of(inner)[axis] != origin[axis])
        place[axis] = static_cast<std::int16_t>(place[axis] + (origin[axis] >= 0 ? 1 : -1));
    }
    if (fits_at(units_of(place))) return place;
  }
  return std::nullopt;
}

std::optional<Shorts> Body::free_place_near(Shorts place) const {
  for (int trial = 0; trial < 27; ++trial) {
    Shorts near = place;
    for (int axis = 0, rest = trial; axis < 3; ++axis, rest /= 3)
      near[axis] = static_cast<std::int16_t>(near[axis] + std::array{0, -1, 1}[rest % 3]);
    if (fits_at(units_of(near))) return near;
  }
  return std::nullopt;
}

}  // namespace mesquite::games::quake2
