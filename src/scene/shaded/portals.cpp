#include "scene/shaded/portals.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>

namespace mesquite::scene::shaded {
namespace {

constexpr float entity_reach = 64;

const Entity* entity_for(const Plane& plane, Vec3 middle, std::span<const Entity> entities) {
  const Entity* nearest = nullptr;
  for (const Entity& entity : entities) {
    if (entity.kind != Entity::Kind::PortalSurface || std::abs(plane.height_of(entity.origin)) > entity_reach) continue;
    if (nearest == nullptr || length(entity.origin - middle) < length(nearest->origin - middle)) nearest = &entity;
  }
  return nearest;
}

// The modules reuse the fields: a speed of turning, or a fixed roll about which it may sway.
float roll_of(const Entity& entity, std::int32_t milliseconds) {
  const double seconds = milliseconds / 1000.0;
  if (entity.old_frame != 0 && entity.frame != 0) return static_cast<float>(std::fmod(seconds * entity.frame, 360));
  return static_cast<float>(entity.skin_number % 360 + (entity.old_frame != 0 ? 4 * std::sin(3 * seconds) : 0));
}

Orientation exit_of(const Entity& entity, std::int32_t milliseconds) {
  const Vec3 back = -entity.axes[0];
  const float roll = roll_of(entity, milliseconds);
  if (roll == 0) return {entity.old_origin, {back, -entity.axes[1], entity.axes[2]}};
  const Vec3 side = turned(-entity.axes[1], back, roll);
  return {entity.old_origin, {back, side, cross(back, side)}};
}

}  // namespace

std::optional<Outlook> look_through(const World& world, const Surface& surface, const Orientation& placement,
                                    const Lens& lens, std::span<const Entity> entities, std::int32_t milliseconds) {
  const std::span<const std::uint32_t> indices = surface.indices.of(world.triangles.indices);
  const auto corner = [&](std::size_t i) { return to_world(placement, world.triangles.vertices[indices[i]].position); };
  Outlook outlook{.lens = lens, .window = {}};
  float distance = std::numeric_limits<float>::max();
  ConvexPolygon piece;
  for (std::size_t i = 0; i < indices.size(); i += 3) {
    distance = std::min(distance, length(corner(i) - lens.eye.origin));
    piece.assign(corner(i), corner(i + 1), corner(i + 2));
    if (piece.keep_front(lens.sides())) lens.widen(outlook.window, piece.points());
  }
  if (outlook.window.is_empty()) return std::nullopt;
  if (!surface.material->shown().shader.deforms.empty()) outlook.window = {-1, 1, -1, 1};

  const Vec3 normal = surface.plane.normal != Vec3{} ? normalised(to_world(placement.axes, surface.plane.normal))
                                                     : normalised(cross(corner(2) - corner(0), corner(1) - corner(0)));
  const Plane plane{normal, dot(normal, corner(0))};
  const Entity* const entity = entity_for(plane, to_world(placement, surface.bounds.centre()), entities);
  if (entity == nullptr || plane.height_of(lens.eye.origin) <= 0) return std::nullopt;
  const bool is_mirror = entity->origin == entity->old_origin;
  if (!is_mirror && distance > surface.material->shown().shader.portal_range) return std::nullopt;

  const Vec3 side = perpendicular_to(normal);
  const Orientation entrance{entity->origin - normal * plane.height_of(entity->origin),
                             {normal, side, cross(normal, side)}};
  const Orientation exit =
      is_mirror ? Orientation{entrance.origin, {-normal, side, entrance.axes[2]}} : exit_of(*entity, milliseconds);
  outlook.lens.eye.origin = to_world(exit, along(entrance.axes, lens.eye.origin - entrance.origin));
  for (Vec3& axis : outlook.lens.eye.axes) axis = to_world(exit.axes, along(entrance.axes, axis));
  outlook.lens.opening = {-exit.axes[0], -dot(exit.axes[0], exit.origin)};
  outlook.lens.is_mirrored = is_mirror;
  outlook.source = entity->old_origin;
  return outlook;
}

}  // namespace mesquite::scene::shaded
