// The tally between levels. It belongs to the game, because how long it lasts depends on the players' buttons.
#pragma once

#include "games/sector/doom/content.hpp"

namespace mesquite::games::sector::doom {

// The scores, totals and time are still in the finished Level.
struct Intermission {
  PlaceInCampaign next;
};

void fields(auto& archive, Intermission& intermission) { archive(intermission.next); }

Intermission start_intermission(const Content& content, const Level& finished, PlaceInCampaign next);

// One tic, by the players' commands in `finished`, whose events receive the sounds.
Fate advance(Intermission& intermission, const Content& content, Level& finished);

}  // namespace mesquite::games::sector::doom
