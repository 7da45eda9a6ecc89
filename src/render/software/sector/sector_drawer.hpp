// Draws one strip of a SectorWorld pass.
#pragma once

#include "render/software/sector/masked_drawer.hpp"
#include "render/software/sector/sight.hpp"
#include "render/software/sector/wall_drawer.hpp"
#include "render/software/strip.hpp"

namespace mesquite::render::software::sector {

class SectorDrawer {
 public:
  void draw(const Sight& sight, Strip& strip) {
    const Rect bounds = sight.area() & strip.bounds();
    if (bounds.empty()) return;
    walls_.draw(sight, bounds, strip, silhouettes_);
    masked_.draw(sight, bounds, silhouettes_, strip);
  }

 private:
  WallDrawer walls_;
  Silhouettes silhouettes_;
  MaskedDrawer masked_;
};

}  // namespace mesquite::render::software::sector
