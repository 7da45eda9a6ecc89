// What a player does in each tic, before anything else moves.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector::doom {

void take_turn(Level& level, Player& player);

}  // namespace mesquite::games::sector::doom
