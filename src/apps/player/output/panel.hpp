// Text and boxes in the built-in font, on top of any frame and in its palette. They are laid out in dots, each a whole
// number of pixels, so that they are crisp at any size.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "apps/player/output/builtin_font.hpp"
#include "scene/frame.hpp"
#include "scene/viewport.hpp"

namespace mesquite::player {

class Panel {
 public:
  static constexpr int column_width = glyph_width + 1;
  static constexpr int line_height = glyph_height + 2;

  Panel(const scene::Viewport& viewport, scene::Frame& frame);

  int width() const { return viewport_.width / dot_; }
  int height() const { return viewport_.height / dot_; }
  static int width_of(std::string_view text, int size = 1) {
    return static_cast<int>(text.size()) * column_width * size;
  }
  int from_canvas_x(float x) const;
  int from_canvas_y(float y) const;
  scene::Area to_canvas(int x, int y, int width, int height) const;

  void cover(formats::Colour colour) { fill(0, 0, width() + 1, height() + 1, colour); }
  void fill(int x, int y, int width, int height, formats::Colour colour);
  void write(int x, int y, std::string_view text, formats::Colour colour, int size = 1);
  void write_centred(int y, std::string_view text, formats::Colour colour, int size = 1);

 private:
  void fill(int x, int y, int width, int height, std::uint8_t index);

  scene::Viewport viewport_;
  scene::CanvasPlacement canvas_;
  int dot_;
  scene::Frame& frame_;
};

// Breaks at line ends, then at spaces, and within a word only if it must. Each character beyond ASCII becomes one '?'.
std::vector<std::string> wrap(std::string_view text, int columns);
// One line, which keeps its end.
std::string shortened(std::string_view text, int columns);

}  // namespace mesquite::player
