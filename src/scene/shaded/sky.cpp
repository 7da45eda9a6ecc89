#include "scene/shaded/sky.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace mesquite::scene::shaded {
namespace {

// Clouds are placed at the corners of a grid and stretched between them, which is part of how skies look.
constexpr int cells_from_middle = 4;
constexpr float box_distance = 2048;
constexpr float planet_radius = 4096;

// The clouds lie on a sphere around a planet, on top of which is the eye.
std::array<float, 2> cloud_coordinates(Vec3 way, float height) {
  way = normalised(way);
  const float rise = way.z * planet_radius;
  const float distance = std::sqrt(std::max(rise * rise + height * (2 * planet_radius + height), 0.0F)) - rise;
  const Vec3 from_centre = normalised(way * distance + Vec3{0, 0, planet_radius});
  return {std::acos(std::clamp(from_centre.x, -1.0F, 1.0F)), std::acos(std::clamp(from_centre.y, -1.0F, 1.0F))};
}

}  // namespace

SkyBox::SkyBox(Vec3 eye) : eye_(eye) {
  for (std::size_t face = 0; face < sky_faces.size(); ++face)
    pyramids_[face] = Lens{{eye, sky_faces[face].axes}}.sides();
}

void SkyBox::uncover(std::span<const Vec3> polygon) {
  for (std::size_t face = 0; face < sky_faces.size(); ++face) {
    piece_.assign(polygon);
    if (piece_.keep_front(pyramids_[face])) Lens{{eye_, sky_faces[face].axes}}.widen(windows_[face], piece_.points());
  }
}

void SkyBox::add_face(std::size_t face, float cloud_height, Triangles& out) const {
  const Window& window = windows_[face];
  if (window.is_empty()) return;
  const int left = truncated(std::floor(window.left * cells_from_middle));
  const int right = truncated(std::ceil(window.right * cells_from_middle));
  const int bottom = truncated(std::floor(window.bottom * cells_from_middle));
  const int top = truncated(std::ceil(window.top * cells_from_middle));
  const auto width = static_cast<std::uint32_t>(right - left + 1);
  for (int row = bottom; row <= top; ++row) {
    for (int column = left; column <= right; ++column) {
      const float x = static_cast<float>(column) / cells_from_middle;
      const float y = static_cast<float>(row) / cells_from_middle;
      const Vec3 way = to_world(sky_faces[face].axes, {1, -x, y});
      const auto here = static_cast<std::uint32_t>(out.vertices.size());
      out.vertices.push_back({eye_ + way * box_distance,
                              -sky_faces[face].axes[0],
                              cloud_coordinates(way, cloud_height),
                              {(1 + x) / 2, (1 - y) / 2},
                              {255, 255, 255, 255}});
      if (row == bottom || column == left) continue;
      out.indices.insert(out.indices.end(), {here - width - 1, here - 1, here - width, here - width, here - 1, here});
    }
  }
}

}  // namespace mesquite::scene::shaded
