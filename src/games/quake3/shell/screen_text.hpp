// The engine's own lettering, from the game's sheet of 256 characters.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "games/quake3/shell/line_editor.hpp"
#include "games/quake3/shell/scrollback.hpp"
#include "scene/shaded/composer.hpp"
#include "scene/viewport.hpp"

namespace mesquite::games::quake3 {

// Places are in pixels. It lasts no longer than its composer.
class ScreenText {
 public:
  explicit ScreenText(scene::shaded::Composer& composer);

  // A letter's cell is 8 by 16 pixels, times `scale`.
  void write(float x, float y, std::span<const Letter> letters, float scale);
  // The part of the line that holds the cursor.
  void write_line_being_typed(float x, float y, const LineEditor& editor, std::size_t columns, float scale,
                              std::int32_t time);
  void fill(const scene::shaded::Rectangle& place, const std::array<float, 4>& colour);
  void draw_console_backdrop(const scene::shaded::Rectangle& place);

 private:
  scene::shaded::Composer& composer_;
  scene::shaded::Handle characters_;
  scene::shaded::Handle white_;
  scene::shaded::Handle backdrop_;
};

inline constexpr float letter_width = 8;
inline constexpr float letter_height = 16;

// A whole number that keeps letters legible on a large display.
float text_scale(const scene::Viewport& viewport);

}  // namespace mesquite::games::quake3
