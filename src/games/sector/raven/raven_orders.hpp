// From a player's controls to the command of Raven's games.
#pragma once

#include "games/sector/orders.hpp"

namespace mesquite::games::sector::raven {

// All but choosing a weapon and jumping.
TicCommand command_for(const Player& player, const game::Controls& controls, Pace pace, int turn_step);

}  // namespace mesquite::games::sector::raven
