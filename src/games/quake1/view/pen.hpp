// Lays Quake's pictures and text on a frame, in the pixels of its own 320-pixel layouts.
#pragma once

#include <string>
#include <string_view>

#include "games/console/text_layout.hpp"
#include "games/quake1/assets.hpp"
#include "scene/frame.hpp"

namespace mesquite::games::quake1 {

using console::letter_size;
using console::small_scale;
using console::wrapped;

struct Pen {
  const Assets& assets;
  scene::Frame& frame;
  // Of its origin, in canvas units.
  float left = 0;
  float top = 0;
  float scale = 1;

  // Its x of 160 is the canvas's middle.
  static Pen centred(const Assets& assets, scene::Frame& frame, float top, float scale) {
    return {assets, frame, scene::canvas_width / 2.0F * (1 - scale), top, scale};
  }

  scene::Area area(int x, int y, int width, int height) const;

  // These return whether the game has it.
  bool picture(int x, int y, std::string_view name) const;
  bool centred_picture(int y, std::string_view name) const;

  void text(int x, int y, std::string_view text) const;
  void centred_text(int y, std::string_view line) const {
    text(160 - static_cast<int>(line.size()) * letter_size / 2, y, line);
  }
  // In the large figures, ending at `right`.
  void number(int right, int y, std::string_view figures, bool is_alarming = false) const;
  void fill(int x, int y, int width, int height, std::uint8_t colour) const;
};

// The console's picture, covering the target's width, with its foot at that height on the canvas.
void describe_backdrop(const Assets& assets, const scene::Viewport& viewport, float bottom, scene::Frame& frame);

}  // namespace mesquite::games::quake1
