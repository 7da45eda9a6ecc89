// From a player's choices and controls to Hexen's classes and tic commands.
#pragma once

#include "game/setup.hpp"
#include "games/sector/hexen/level.hpp"

namespace mesquite::games::sector::hexen {

// The option "class" has a name or a number for each seat, between commas. The last serves any more seats. Throws
// DataError.
Class class_for(const game::Setup& setup, game::Seat seat);

// The turn is rounded to a multiple of `turn_step`.
TicCommand command_for(const HexenLevel& level, const Player& player, const game::Controls& controls, int turn_step);

}  // namespace mesquite::games::sector::hexen
