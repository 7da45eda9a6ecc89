#include "games/sector/raven/raven_orders.hpp"

#include "games/sector/raven/player_parts.hpp"

namespace mesquite::games::sector::raven {

TicCommand command_for(const Player& player, const game::Controls& controls, Pace pace, int turn_step) {
  using game::Button;
  constexpr int fly_speed = 5;
  constexpr int first_item_flag = 0x40;  // Hexen's players jump and kill themselves by the bits from here up.
  const bool lands = is_down(controls, Button::Land);
  const int look = lands || controls.levels_view ? to_centre : std::clamp<int>(controls.look_steps, -7, 7);
  const int rise = (is_down(controls, Button::FlyUp) ? 1 : 0) - (is_down(controls, Button::FlyDown) ? 1 : 0);
  const int fly = lands ? to_centre : rise * fly_speed;

  TicCommand command = basic_command(controls, pace, turn_step);
  command.gestures = static_cast<std::uint8_t>((fly & 15) << 4 | (player.life == Player::Life::Alive ? look & 15 : 0));
  if (controls.used_item < first_item_flag) command.item = static_cast<std::uint8_t>(controls.used_item);
  return command;
}

}  // namespace mesquite::games::sector::raven
