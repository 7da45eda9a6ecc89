// What every device must work out about a batch before it comes to the vertices. Places and directions are in the
// instance's own terms.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "scene/shaded/draw_list.hpp"

namespace mesquite::scene::shaded {

// Nothing nearer is drawn. There is no far plane.
inline constexpr float near_distance = 4;
// What is marked as nearest has its depths squeezed into this much of their range.
inline constexpr float nearest_depth_share = 0.3F;

// A number that changes evenly through space.
struct Gauge {
  Vec3 way;
  float offset = 0;

  constexpr float at(Vec3 point) const { return dot(way, point) + offset; }
};

struct Projection {
  // At the view's edges, these two are as great as the distance.
  Gauge right;
  Gauge up;
  Gauge distance;
  Gauge opening;  // Nothing is drawn where it is negative.
};

struct FogGauges {
  Gauge thickness;  // The distance, as a part of that at which the fog is opaque.
  Gauge depth;      // Below its surface.
  float eye_depth = 0;
};

struct Turbulence {
  std::array<float, 4> sway{};  // How far a unit of each of two sines moves s and t.
  float phase = 0;
};

struct Occasion {
  const View& view;
  const Batch& batch;
  const Instance& instance;

  // The view has a lens.
  Projection projection() const;
  // The batch has a fog.
  FogGauges fog() const;
  Vec3 eye() const;
  float portal_range() const { return std::max(batch.material->shader.portal_range, 1.0F); }
  // Of the stage's change with that number.
  Turbulence turbulence(const Stage& stage, std::size_t change) const;
  // Of the atlas's width and height.
  std::array<float, 2> lightmap_share(std::size_t stage) const;
  // Null for a white stage.
  const Texture* picture(std::size_t stage) const;

  bool tests_depth() const { return view.lens && batch.material->tests_depth; }
};

}  // namespace mesquite::scene::shaded
