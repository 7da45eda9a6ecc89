// Draws the game's pictures and its three kinds of lettering into a frame's overlay.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/wolf/data/assets.hpp"
#include "scene/frame.hpp"

namespace mesquite::games::wolf::view {

namespace colours {
inline constexpr std::uint8_t black = 0;
inline constexpr std::uint8_t white = 15;
inline constexpr std::uint8_t blood = 4;
inline constexpr std::uint8_t bright_grey = 0x13;
inline constexpr std::uint8_t grey = 0x17;
inline constexpr std::uint8_t yellow = 0x47;
inline constexpr std::uint8_t border = 0x7f;
}  // namespace colours

inline constexpr float status_bar_top = 160;
inline constexpr float canvas_middle = scene::canvas_width / 2.0F;

enum class Align : std::uint8_t { Left, Centre, Right };

struct Pen {
  Graphic font = Graphic::SmallFont;
  std::uint8_t colour = colours::white;
  Align align = Align::Left;
};

class Canvas {
 public:
  Canvas(const Assets& assets, const scene::Viewport& viewport, scene::Frame& frame)
      : assets_(assets), frame_(frame), visible_(scene::CanvasPlacement(viewport).visible) {}

  const Assets& assets() const { return assets_; }
  // The whole target, which may be wider or taller than the canvas.
  scene::Area visible() const { return visible_; }

  void set_palette(const formats::Palette& palette) { frame_.palette = &palette; }
  void add(const auto& mark) { frame_.overlay().marks.emplace_back(mark); }

  void fill(scene::Area area, std::uint8_t colour) { add(scene::Fill{area, colour}); }
  void clear(std::uint8_t colour) { fill(visible_, colour); }
  // A line round the inside of the area, lit from the top left or from the bottom right.
  void bevel(scene::Area area, std::uint8_t top_left, std::uint8_t bottom_right);

  void draw(const formats::Picture& picture, float x, float y);
  void draw(Graphic graphic, float x, float y, int offset = 0) { draw(assets_.picture(graphic, offset), x, y); }

  // One line. Returns its width.
  float write(std::string_view text, float x, float y, const Pen& pen);
  void write_with_shadow(std::string_view text, float x, float y, const Pen& pen);
  // In the letters of the tally, at a place in units of eight.
  void write_large(std::string_view text, int column, int row, Align align = Align::Left);
  // In a grey box in the middle. Long lines are wrapped.
  void announce(std::string_view text);

 private:
  const Assets& assets_;
  scene::Frame& frame_;
  scene::Area visible_;
};

float width_of(const Assets& assets, std::string_view text, Graphic font);
// As much of its start as fits.
std::string_view fitted(const Assets& assets, std::string_view text, Graphic font, float width);

}  // namespace mesquite::games::wolf::view
