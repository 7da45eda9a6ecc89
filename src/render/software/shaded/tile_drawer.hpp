// Draws all of a frame that falls in one tile. Triangles are first only covered, and painted later, so that whatever
// is hidden meanwhile is never painted.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "render/software/growing_list.hpp"
#include "render/software/shaded/kernels.hpp"
#include "render/software/shaded/parcels.hpp"

namespace mesquite::render::software::shaded {

class TileDrawer {
 public:
  explicit TileDrawer(const Kernels& kernels) : kernels_(kernels) {}

  const Kernels& kernels() const { return kernels_; }
  // The parcels are packed, and in the order of their views.
  Tile& draw(std::span<const scene::shaded::View> views, std::span<const Parcel> parcels,
             const scene::Viewport& viewport, int column, int row);

 private:
  // Blocks that wait to be painted in one way.
  struct Run {
    Paintwork work;
    std::size_t first = 0;
    std::size_t end = 0;
    bool hides = false;
  };

  void fill(Rect area, float grey);
  void cover(const Parcel& parcel, const Step& step, TileGrid grid);
  void drop_hidden();
  void paint();

  const Kernels& kernels_;
  Tile tile_{};
  GrowingList<Block> blocks_;
  std::vector<Run> runs_;
  std::int64_t effort_left_ = 0;
};

}  // namespace mesquite::render::software::shaded
