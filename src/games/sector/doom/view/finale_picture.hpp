// Draws story screens, the pictures that end episodes, and the cast call.
#pragma once

#include "games/sector/doom/story/finale.hpp"
#include "games/sector/doom/view/pictures.hpp"

namespace mesquite::games::sector::doom::view {

// Covers the target. `fraction` is the frame's, of the last tic.
void draw_finale(Canvas& canvas, const Content& content, const Font& font, const Finale& finale, const Level& finished,
                 float fraction);

}  // namespace mesquite::games::sector::doom::view
