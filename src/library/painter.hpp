// Draws a view into a caller's memory. One serves any number of games, in turn.
#pragma once

#include <cstddef>

#include <mesquite/game.hpp>

#include "game/view.hpp"
#include "render/software/renderer.hpp"

namespace mesquite::library {

// Throws std::invalid_argument unless each span that is not empty holds exactly that many pictures.
void check_canvas(const Canvas& canvas, std::size_t pictures);
// One of those pictures.
Canvas part_of(Canvas canvas, std::size_t number);
bool is_blank(const Canvas& canvas);

class Painter {
 public:
  void paint(game::View& view, const Canvas& canvas);

 private:
  render::software::Renderer renderer_{1};
  scene::Frame frame_;
};

}  // namespace mesquite::library
