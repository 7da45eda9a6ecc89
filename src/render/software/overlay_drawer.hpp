// Draws the two-dimensional pass.
#pragma once

#include "render/software/pixel_grid.hpp"
#include "render/software/strip.hpp"
#include "scene/overlay.hpp"

namespace mesquite::render::software {

void draw_overlay(const scene::Overlay& overlay, const PixelGrid& grid, Strip& strip);

}  // namespace mesquite::render::software
