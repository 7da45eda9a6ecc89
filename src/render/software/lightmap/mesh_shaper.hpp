// Poses meshes, and lays their triangles on the screen.
#pragma once

#include <vector>

#include "render/software/lightmap/figure.hpp"

namespace mesquite::render::software::lightmap {

class MeshShaper {
 public:
  void reset(Rect screen, std::size_t most_edges) { shapes_.reset(screen, most_edges); }
  // The figure already has its sheet.
  void add(const scene::LightmapWorld& world, const scene::MeshInstance& instance, Figure& figure);

 private:
  struct PosedCorner {
    ViewPoint point;
    float light = 0;
  };

  void pose(const scene::LightmapWorld& world, const scene::MeshInstance& instance);

  Shapes shapes_;
  std::vector<PosedCorner> posed_;
};

}  // namespace mesquite::render::software::lightmap
