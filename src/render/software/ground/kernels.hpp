// The inner loops that draw a terrain. Triangles only fill in nearness, which is 1 over depth. Each pixel's place on
// the ground follows from that, so it is coloured once.
#pragma once

#include <span>

#include "render/software/kernels.hpp"
#include "render/software/pixel_grid.hpp"
#include "scene/terrain_world.hpp"

namespace mesquite::render::software::ground {

inline constexpr int band_height = 32;
// Rows of nearness are a multiple of this long.
inline constexpr int widest_vector = 8;

struct Triangle {
  std::array<terrain::Pair<float>, 3> corners;  // In pixels, from the top.
  Vec3 nearness;                                // Its dot product with a pixel's x, y and 1.
  float least_nearness = 0;
  float most_nearness = 0;
};

struct GroundKernels {
  // Keeps the nearer. `nearness` begins with the first of the rows.
  void (*fill)(std::span<const Triangle> triangles, Rect bounds, Lines<float> nearness);
  // Both begin with the band's first row, and `nearness` has one more on each side. Zero is the sky.
  void (*shade)(const scene::TerrainView& view, Rect band, Lines<const float> nearness, Lines<std::uint8_t> pixels);
};

// For the same instruction set, or the best below it.
GroundKernels kernels_like(const Kernels& others);

}  // namespace mesquite::render::software::ground
