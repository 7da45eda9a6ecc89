// A step in the making of a frame: the picture so far with words below it, and a plan beside them.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "render/steps/making.hpp"

namespace mesquite::player {

class StepsPage {
 public:
  // The picture has the page's shape, or else is the classic screen.
  StepsPage(const scene::Viewport& page, bool is_classic);

  // What a frame is to be described and recorded for.
  const scene::Viewport& picture_viewport() const { return picture_viewport_; }
  const render::steps::Canvas& canvas() const { return canvas_; }

  // `keys` is a line for the foot of the page.
  void draw(const render::steps::Making& making, std::size_t step, std::string_view keys = {});

 private:
  void draw_picture(const render::steps::Making& making, std::size_t step);
  void draw_plan(const render::steps::Making& making, std::size_t step);
  void draw_legend(std::span<const render::steps::Ink> legend);
  void draw_stages(const render::steps::Making& making, std::size_t step, int top);
  void write(int x, int y, std::string_view text, formats::Colour colour);
  // As far as there is room above `bottom`. Gives the top of the next line.
  int write_paragraph(int y, int bottom, std::string_view text, formats::Colour colour);
  int line_height() const;
  int column_width() const;

  render::steps::Canvas canvas_;
  int dot_;  // Of the font, in pixels.
  int margin_;
  render::steps::Rect picture_;
  render::steps::Rect plan_;
  render::steps::Interval text_;  // Its columns.
  scene::Viewport picture_viewport_;
};

}  // namespace mesquite::player
