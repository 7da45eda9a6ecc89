// Story screens, end pictures and the cast call.
#pragma once

#include "games/sector/doom/content.hpp"

namespace mesquite::games::sector::doom {

// Which story it tells follows from the finished Level's place.
struct Finale {
  PlaceInCampaign next;
};

void fields(auto& archive, Finale& finale) { archive(finale.next); }

Finale start_finale(const Content& content, const Level& finished, PlaceInCampaign next);

// One tic, by the players' commands in `finished`, whose events receive the sounds. A game's ending never finishes.
Fate advance(Finale& finale, const Content& content, Level& finished);

}  // namespace mesquite::games::sector::doom
