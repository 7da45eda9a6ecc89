// An overhead map of a frame's world, for programs to look at. It keeps nothing from one frame to the next.
#pragma once

#include "render/surface.hpp"
#include "scene/frame.hpp"

namespace mesquite::render::software {

// How many of the map's units lie across the picture.
inline constexpr double automap_span = 2048;

// As 0xFFRRGGBB, in the order of drawing. They differ in grey too.
namespace automap_colours {

inline constexpr std::uint32_t paper = 0xFF00'0000;
inline constexpr std::uint32_t step = 0xFF80'5028;
inline constexpr std::uint32_t wall = 0xFFFF'4040;
inline constexpr std::uint32_t door = 0xFFFF'E000;  // Or whatever else hangs from the ceiling or moves.
inline constexpr std::uint32_t thing = 0xFF40'E840;
inline constexpr std::uint32_t watcher = 0xFFFF'FFFF;

}  // namespace automap_colours

// The eye is in the middle, and north is up. It shows what has not been seen yet too. A frame without a world gives
// bare paper. Throws std::invalid_argument if the surface is Indexed8.
void draw_automap(const scene::Frame& frame, const Surface& surface);

}  // namespace mesquite::render::software
