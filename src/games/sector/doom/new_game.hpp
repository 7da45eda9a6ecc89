// What a Setup means for Doom: its map, skill, players and switches.
#pragma once

#include "game/setup.hpp"
#include "games/sector/doom/content.hpp"

namespace mesquite::games::sector::doom {

// Both throw DataError.
PlaceInCampaign first_place(const Content& content, const game::Setup& setup);
Continuity first_continuity(const Content& content, const game::Setup& setup);

}  // namespace mesquite::games::sector::doom
