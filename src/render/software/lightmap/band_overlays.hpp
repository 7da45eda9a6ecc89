// Draws overlays onto a band of rows. They are drawn by columns, so the part that they reach is turned and turned back.
#pragma once

#include <span>
#include <vector>

#include "render/software/strip.hpp"
#include "scene/frame.hpp"

namespace mesquite::render::software::lightmap {

class BandOverlays {
 public:
  // It borrows the overlays among them until the next look.
  void look(std::span<const scene::Pass> passes, const PixelGrid& grid);

  // Whether any mark changes what is under it, where the others only cover it.
  bool recolours() const { return recolours_; }
  Interval columns_reached(Interval rows) const;

  // `pixels` begin with the first of the rows.
  void draw(const PixelGrid& grid, Interval rows, Lines<std::uint8_t> pixels, Strip& strip) const;

 private:
  std::vector<const scene::Overlay*> overlays_;
  std::vector<Rect> reaches_;
  bool recolours_ = false;
};

}  // namespace mesquite::render::software::lightmap
