// Draws the two-dimensional pass.
#pragma once

#include <vector>

#include "render/software/pixel_grid.hpp"
#include "render/software/strip.hpp"
#include "scene/overlay.hpp"

namespace mesquite::render::software {

void draw_overlay(const scene::Overlay& overlay, const PixelGrid& grid, Strip& strip);

// Adds a rectangle for each mark, outside which it changes nothing.
void add_reach_of_marks(const scene::Overlay& overlay, const PixelGrid& grid, std::vector<Rect>& reaches);

}  // namespace mesquite::render::software
