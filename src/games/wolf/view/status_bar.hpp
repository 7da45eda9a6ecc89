// The status bar, and the frame round the DOS game's view.
#pragma once

#include "games/wolf/level.hpp"
#include "games/wolf/view/canvas.hpp"

namespace mesquite::games::wolf::view {

void draw_status_bar(Canvas& canvas, const Level& level);
// In its place, over the view's corners.
void draw_small_status(Canvas& canvas, const Level& level);
void draw_border(Canvas& canvas);

}  // namespace mesquite::games::wolf::view
