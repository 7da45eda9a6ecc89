// Draws an overlay's picture at any scale.
#pragma once

#include "render/software/pixel_grid.hpp"
#include "render/software/strip.hpp"
#include "scene/overlay.hpp"

namespace mesquite::render::software {

void draw_stamp(const scene::Stamp& stamp, const PixelGrid& grid, Strip& strip);

}  // namespace mesquite::render::software
