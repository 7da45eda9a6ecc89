// The triangles of an entity: a model in its pose, a sprite, or a beam of some kind.
#pragma once

#include <array>
#include <cstddef>

#include "formats/quake3/md3.hpp"
#include "scene/shaded/draw_list.hpp"

namespace mesquite::scene::shaded {

inline constexpr std::array<float, 4> whole_picture{0, 0, 1, 1};

// From the top left, clockwise. `corners` are the left, top, right and bottom in the picture.
void add_quad(const std::array<Vec3, 4>& points, Vec3 normal, Rgba colour, const std::array<float, 4>& corners,
              Triangles& out);
// `left` and `up` reach from its middle to its edges.
void add_card(Vec3 middle, Vec3 left, Vec3 up, Vec3 normal, Rgba colour, Triangles& out,
              const std::array<float, 4>& corners = whole_picture);

// The frames are ones that it has.
void add_pose(const formats::quake3::Md3::Surface& surface, std::size_t frame, std::size_t old_frame, float old_part,
              Triangles& out);

// For an entity that is not a model, in the world's terms.
void add_shape(const Entity& entity, const Lens& lens, Triangles& out);

}  // namespace mesquite::scene::shaded
