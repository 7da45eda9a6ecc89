// Pixels that the caller owns: a window's, a picture file's or an array's.
#pragma once

#include <cstddef>
#include <cstdint>

#include "scene/label.hpp"
#include "scene/viewport.hpp"

namespace mesquite::render {

enum class PixelFormat : std::uint8_t {
  Indexed8,  // Into the frame's palette.
  Xrgb32,    // 0xFFRRGGBB in a native 32-bit word.
  Rgb24,     // Three bytes, red first.
  Grey8,     // Luma, by Rec. 601.
};

// In bytes.
constexpr std::size_t pixel_size(PixelFormat format) {
  if (format == PixelFormat::Xrgb32) return 4;
  return format == PixelFormat::Rgb24 ? 3 : 1;
}

// OpenGL draws only the worlds that render::gl::can_draw, and leaves the rest to software.
enum class Backend : std::uint8_t { Software, OpenGl };

// In bytes. Rows that start on one are written fastest.
inline constexpr int cache_line = 64;

// Row by row from the top.
struct Surface {
  scene::Viewport viewport;
  PixelFormat format = PixelFormat::Xrgb32;
  std::uint8_t* pixels = nullptr;
  std::size_t pitch = 0;  // In bytes.
};

// Wolfenstein 3D has no unit of its own, so its depths and its automap count in texels, as Doom's do.
inline constexpr double units_per_tile = 64;
// No depth is greater.
inline constexpr float sky_depth = 65536;

// What else is known of each pixel of the world, whatever overlays cover it. Each is null, or has an entry for each
// pixel of the viewport, row by row without gaps.
struct Layers {
  // Along the view's axis, in the map's units. It is 0 for the held weapon, and where no world is shown.
  float* depth = nullptr;
  scene::Label* labels = nullptr;  // Where no world is shown, the sky's.
};

}  // namespace mesquite::render
