// Pixels that the caller owns: a window's, a picture file's or an array's.
#pragma once

#include <cstddef>
#include <cstdint>

#include "scene/viewport.hpp"

namespace mesquite::render {

enum class PixelFormat : std::uint8_t {
  Indexed8,  // Into the frame's palette.
  Xrgb32,    // 0xFFRRGGBB in a native 32-bit word.
};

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

}  // namespace mesquite::render
