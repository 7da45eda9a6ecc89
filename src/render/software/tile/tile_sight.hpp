// What a TileWorld pass shows: a slice of wall for each column, and the parts of sprites in front of them.
#pragma once

#include <vector>

#include "render/software/strip.hpp"
#include "render/software/tile/projection.hpp"

namespace mesquite::render::software::tile {

class Sight {
 public:
  Sight() = default;
  // Each look adds what the ray of each column met.
  explicit Sight(std::vector<scene::RayHit>& hits) { projection_.hits = &hits; }

  void look(const scene::TileWorld& world, const scene::Viewport& viewport);

  Rect area() const { return area_; }
  const std::vector<Billboard>& parts() const { return parts_; }
  // Any number of threads may call it at once.
  void draw(const PixelGrid& grid, Strip& strip) const;

 private:
  void add_visible_parts(const Billboard& billboard, const scene::Area& view, const PixelGrid& grid);
  void read_slices(Interval columns, const PixelGrid& grid, const LayerPen& pen) const;
  Reading reading_of(float nearness, scene::Label label) const;

  Rect area_;
  double horizon_ = 0;  // In pixels.
  Backdrop backdrop_;
  Projection projection_;
  std::vector<Billboard> parts_;  // Back to front.
};

}  // namespace mesquite::render::software::tile
