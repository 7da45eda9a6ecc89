#include "render/software/lightmap/mesh_shaper.hpp"

#include <algorithm>
#include <array>

#include "scene/visible_faces.hpp"

namespace mesquite::render::software::lightmap {
namespace {

// Nothing nearer is drawn.
constexpr double least_mesh_depth = 4;

// In a lightmap's units, by the original's rule.
scene::SkinLight grey_light_of(const scene::MeshInstance& instance) {
  const float light = (instance.light.x + instance.light.y + instance.light.z) / 3;
  const float ambient = light > 5 ? std::min(light, 128.0F) : 5;
  const float shade = light > 0 ? std::min(light, 192 - ambient) : 0;
  return {{}, ambient, shade, instance.placement.axes.to_own({1, 0, 0})};
}

}  // namespace

void MeshShaper::pose(const scene::LightmapWorld& world, const scene::MeshInstance& instance) {
  const formats::Mesh& mesh = *instance.mesh;
  const Camera camera(world, instance.placement);
  const bool is_true_colour = world.colouring->is_true_colour;
  const scene::SkinLight light = is_true_colour ? scene::skin_light_of(instance) : grey_light_of(instance);
  const auto [from, to] = instance.poses;
  posed_.clear();
  for (const formats::Mesh::Corner& corner : mesh.corners) {
    Vec3 position = between(mesh.position(from, corner.vertex), mesh.position(to, corner.vertex), instance.blend);
    const Vec3 normal = between(mesh.normal(from, corner.vertex), mesh.normal(to, corner.vertex), instance.blend);
    if (instance.shell) position += normal * scene::shell_thickness;
    if (instance.is_mirrored) position.y = -position.y;
    const float brightness = light.ambient + light.shade * std::max(dot(normal, light.towards), 0.0F);
    posed_.push_back(
        {camera.view(position * instance.scale), is_true_colour ? brightness * normal_shade : (255 - brightness) / 4});
  }
}

void MeshShaper::add(const scene::LightmapWorld& world, const scene::MeshInstance& instance, Figure& figure) {
  const formats::Mesh& mesh = *instance.mesh;
  pose(world, instance);
  const double s_scale = static_cast<double>(figure.sheet.width) / mesh.skin_width;
  const double t_scale = static_cast<double>(figure.sheet.height) / mesh.skin_height;
  for (const auto& [a, b, c] : mesh.triangles) {
    const std::array points{posed_[a].point, posed_[b].point, posed_[c].point};
    const Interpolator across(points);
    if (across.is_clockwise() == instance.is_mirrored) continue;
    const std::optional<Outline> outline = shapes_.outlines().add(points, least_mesh_depth);
    if (!outline) continue;
    const auto spread = [&](double first, double second, double third, double scale = 1) {
      return across.spread(first * scale - 0.5, second * scale - 0.5, third * scale - 0.5);
    };
    const auto& corners = mesh.corners;
    shapes_.add({*outline,
                 {across.spread(1, 1, 1), spread(corners[a].s, corners[b].s, corners[c].s, s_scale),
                  spread(corners[a].t, corners[b].t, corners[c].t, t_scale),
                  spread(posed_[a].light, posed_[b].light, posed_[c].light)}},
                figure);
  }
}

}  // namespace mesquite::render::software::lightmap
