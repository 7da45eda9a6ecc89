// What is shown between two levels: the figures, and then the episode's map.
#pragma once

#include "games/sector/heretic/story/between_levels.hpp"
#include "games/sector/heretic/tables/texts.hpp"
#include "games/sector/raven/view/gallery.hpp"

namespace mesquite::games::sector::heretic::view {

// Covers the canvas.
void draw_tally(Canvas& canvas, const raven::view::Gallery& gallery, const Texts& texts, const Intermission& tally,
                const Level& finished, const Player& viewer);

}  // namespace mesquite::games::sector::heretic::view
