// From a player's controls to Doom's tic command, and that command's bytes.
#pragma once

#include "game/controls.hpp"
#include "games/sector/level.hpp"

namespace mesquite::games::sector::doom {

struct Order {
  TicCommand command;
  std::uint16_t impulse = 0;  // A cheat.
};

game::Command pack(const Order& order);
Order unpack(const game::Command& command);

// The turn is rounded to a multiple of `turn_step`.
TicCommand command_for(const Level& level, const Player& player, const game::Controls& controls, int turn_step);

}  // namespace mesquite::games::sector::doom
