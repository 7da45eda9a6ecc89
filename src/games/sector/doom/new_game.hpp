// What a Setup means for Doom: its skill, players and switches.
#pragma once

#include "game/setup.hpp"
#include "games/sector/doom/content.hpp"

namespace mesquite::games::sector::doom {

// Throws DataError.
Continuity first_continuity(const Content& content, const game::Setup& setup);

}  // namespace mesquite::games::sector::doom
