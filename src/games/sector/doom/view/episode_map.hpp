// What lies behind a tally: in the first three episodes, a living map of the places won and the next.
#pragma once

#include "games/sector/doom/story/intermission.hpp"
#include "games/sector/doom/view/pictures.hpp"

namespace mesquite::games::sector::doom::view {

// Covers the target.
void draw_tally_background(Canvas& canvas, const Content& content, const Intermission& intermission, int episode);

// A splat on each place won, and a blinking sign at the next.
void draw_progress(Canvas& canvas, const Content& content, const Intermission& intermission, PlaceInCampaign finished,
                   bool found_secret_level);

}  // namespace mesquite::games::sector::doom::view
