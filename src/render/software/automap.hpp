// An overhead map of a frame's world, for programs to look at. It keeps nothing from one frame to the next.
#pragma once

#include "render/surface.hpp"
#include "scene/frame.hpp"

namespace mesquite::render::software {

// How many of the map's units lie across the picture.
inline constexpr double automap_span = 2048;

// They differ in grey too.
namespace automap_colours {

inline constexpr formats::Colour paper{0, 0, 0};
inline constexpr formats::Colour step{128, 80, 40};
inline constexpr formats::Colour wall{255, 64, 64};
inline constexpr formats::Colour door{255, 224, 0};  // Or whatever else hangs from the ceiling or moves.
inline constexpr formats::Colour thing{64, 232, 64};
inline constexpr formats::Colour watcher{255, 255, 255};

}  // namespace automap_colours

// The eye is in the middle, and north is up. It shows what has not been seen yet too. A frame without a world gives
// bare paper. Throws std::invalid_argument if the surface is Indexed8.
void draw_automap(const scene::Frame& frame, const Surface& surface);

}  // namespace mesquite::render::software
