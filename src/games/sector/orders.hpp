// From a player's controls to a tic command, as far as the games agree, and that command's bytes.
#pragma once

#include <utility>

#include "game/controls.hpp"
#include "games/sector/player.hpp"

namespace mesquite::games::sector {

struct Order {
  TicCommand command;
  std::uint16_t impulse = 0;  // A cheat.
  std::int8_t browse = 0;     // Steps along the inventory. The originals kept this out of their demos.
};

game::Command pack(const Order& order);
Order unpack(const game::Command& command);

// A game's own Cheat, with a byte for its argument.
constexpr std::uint16_t impulse_for(auto cheat, int argument = 0) {
  return static_cast<std::uint16_t>(static_cast<int>(cheat) << 8 | (argument & 0xff));
}

template <class Cheat>
constexpr std::pair<Cheat, int> cheat_in(std::uint16_t impulse) {
  return {static_cast<Cheat>(impulse >> 8), impulse & 0xff};
}

struct Pace {
  int forward;
  int sideways;
  int turn;
};
inline constexpr Pace walking_pace{.forward = 25, .sideways = 24, .turn = 640};
inline constexpr Pace running_pace{.forward = 50, .sideways = 40, .turn = 1280};

inline Pace usual_pace(const game::Controls& controls) {
  return controls.held.has(game::Button::Run) ? running_pace : walking_pace;
}

inline bool is_down(const game::Controls& controls, game::Button button) {
  return controls.held.has(button) || controls.pressed.has(button);
}

// That share of `full`, for an axis from -1 to 1.
int scaled(float axis, int full);

// Moving, firing and using. The turn is rounded to a multiple of `turn_step`.
TicCommand basic_command(const game::Controls& controls, Pace pace, int turn_step);

inline void ask_for_weapon(TicCommand& command, int number) {
  command.buttons |= TicCommand::change_weapon_bit | number << TicCommand::weapon_shift;
}

}  // namespace mesquite::games::sector
