// An overhead map of a frame's world, for programs to look at. It keeps nothing from one frame to the next.
#pragma once

#include "render/surface.hpp"
#include "scene/frame.hpp"

namespace mesquite::render::software {

// The eye is in the middle, and north is up. A frame without a world gives black. The surface is not Indexed8.
void draw_automap(const scene::Frame& frame, const Surface& surface);

}  // namespace mesquite::render::software
