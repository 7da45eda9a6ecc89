// Lays Quake II's pictures and text on a frame, in square pixels of its own.
#pragma once

#include <string>
#include <string_view>

#include "games/console/text_layout.hpp"
#include "games/quake2/art.hpp"
#include "scene/frame.hpp"

namespace mesquite::games::quake2 {

using console::letter_size;

// The screen for which the game lays things out. The target is never smaller than this, in a pen's pixels.
inline constexpr int page_width = 320;
inline constexpr int page_height = 240;

// The font has a second copy of each letter, in green.
std::string in_green(std::string_view text);

// Its origin is the target's top left corner.
class Pen {
 public:
  enum class Size : std::uint8_t { Small, Large };  // A large pen's page fills the canvas.

  Pen(const Art& art, const scene::Viewport& viewport, Size size, scene::Frame& frame);

  const Art& art() const { return art_; }
  int width() const { return width_; }
  int height() const { return height_; }
  // Of the page, which is in the middle.
  int page_left() const { return (width_ - page_width) / 2; }
  int page_top() const { return (height_ - page_height) / 2; }
  scene::Area area(int x, int y, int width, int height) const;

  // These return whether the game has it.
  bool picture(int x, int y, std::string_view name) const;
  bool picture_about(int middle_x, int middle_y, std::string_view name) const;

  void text(int x, int y, std::string_view text) const;
  void centred_text(int middle_x, int y, std::string_view line) const {
    text(middle_x - static_cast<int>(line.size()) * letter_size / 2, y, line);
  }
  // In the large figures, at the right of a field of so many. Those that do not fit are left out.
  void number(int x, int y, int places, int value, bool is_alarming = false) const;

 private:
  void stamp(int x, int y, const formats::Picture& picture) const;

  const Art& art_;
  scene::Frame& frame_;
  scene::Area all_;
  float scale_;
  int width_;
  int height_;
};

// As large as it can be shown whole.
void describe_whole(const formats::Picture& picture, const scene::Viewport& viewport, scene::Frame& frame);

// The console's picture, covering the target's width, with its foot at that height on the canvas.
void describe_backdrop(const Art& art, const scene::Viewport& viewport, float foot, scene::Frame& frame);

}  // namespace mesquite::games::quake2
