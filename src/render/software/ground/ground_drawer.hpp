// One thread's share of drawing a terrain. All threads project patches, and then all draw bands of rows.
#pragma once

#include <vector>

#include "render/software/ground/kernels.hpp"

namespace mesquite::render::software::ground {

class GroundDrawer {
 public:
  explicit GroundDrawer(const Kernels& kernels) : kernels_(kernels_like(kernels)) {}

  void begin_frame(const scene::Viewport& viewport);
  void project(const terrain::Patch& patch, const terrain::Lens& lens);

  void begin_band(int band);
  // With the triangles that a thread has projected.
  void fill_band(const GroundDrawer& projector);
  void shade_band(const scene::TerrainView& view, Lines<std::uint8_t> picture);

 private:
  struct Vertex;

  void clip(const std::array<const Vertex*, 3>& corners, float nearest, const Triangle& whole);
  void add(Triangle triangle);
  Lines<float> nearness();

  GroundKernels kernels_;
  Rect picture_;
  std::vector<std::vector<Triangle>> bands_;
  int band_ = 0;
  std::vector<float> nearness_;  // The band's rows, and one on each side.
};

}  // namespace mesquite::render::software::ground
