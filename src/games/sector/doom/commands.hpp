// From a player's controls to Doom's tic command.
#pragma once

#include "games/sector/level.hpp"
#include "games/sector/orders.hpp"

namespace mesquite::games::sector::doom {

// The turn is rounded to a multiple of `turn_step`.
TicCommand command_for(const Level& level, const Player& player, const game::Controls& controls, int turn_step);

}  // namespace mesquite::games::sector::doom
