// Draws an overlay's picture at any scale.
#pragma once

#include "render/software/pixel_grid.hpp"
#include "render/software/strip.hpp"
#include "scene/overlay.hpp"

namespace mesquite::render::software {

// The strip's layers get the reading, if there is one, wherever the stamp has pixels.
void draw_stamp(const scene::Stamp& stamp, const PixelGrid& grid, Strip& strip, const Reading* reading = nullptr);

}  // namespace mesquite::render::software
