// Draws the tally between levels, for one player, a team or a deathmatch.
#pragma once

#include "games/sector/doom/story/intermission.hpp"
#include "games/sector/doom/view/pictures.hpp"

namespace mesquite::games::sector::doom::view {

// Covers the target.
void draw_tally(Canvas& canvas, const Content& content, const Font& font, const Intermission& intermission,
                const Level& finished, const Player& viewer);

}  // namespace mesquite::games::sector::doom::view
