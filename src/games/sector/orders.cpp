#include "games/sector/orders.hpp"

#include <cmath>

namespace mesquite::games::sector {

game::Command pack(const Order& order) {
  const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
  const auto& [command, impulse, browse] = order;
  return {{byte(command.forward), byte(command.right), byte(command.turn), byte(command.turn >> 8), command.buttons,
           byte(impulse), byte(impulse >> 8), command.gestures, byte(command.item), byte(command.item >> 8),
           byte(browse)}};
}

Order unpack(const game::Command& command) {
  const auto& bytes = command.bytes;
  return {.command = {.forward = static_cast<std::int8_t>(bytes[0]),
                      .right = static_cast<std::int8_t>(bytes[1]),
                      .turn = static_cast<std::int16_t>(bytes[2] | bytes[3] << 8),
                      .buttons = bytes[4],
                      .gestures = bytes[7],
                      .item = static_cast<std::uint16_t>(bytes[8] | bytes[9] << 8)},
          .impulse = static_cast<std::uint16_t>(bytes[5] | bytes[6] << 8),
          .browse = static_cast<std::int8_t>(bytes[10])};
}

int scaled(float axis, int full) {
  return std::isnan(axis) ? 0 : static_cast<int>(std::lround(std::clamp(axis, -1.0F, 1.0F) * static_cast<float>(full)));
}

TicCommand basic_command(const game::Controls& controls, Pace pace, int turn_step) {
  const double yaw = std::isfinite(controls.yaw_degrees) ? std::remainder(controls.yaw_degrees, 360.0) : 0;
  const double turn = yaw * 65536 / 360 + scaled(controls.turn_left, pace.turn);
  TicCommand command{.forward = static_cast<std::int8_t>(scaled(controls.forward, pace.forward)),
                     .right = static_cast<std::int8_t>(scaled(controls.right, pace.sideways)),
                     .turn = static_cast<std::int16_t>(std::lround(turn / turn_step) * turn_step)};
  if (is_down(controls, game::Button::Fire)) command.buttons |= TicCommand::attack_bit;
  if (is_down(controls, game::Button::Use)) command.buttons |= TicCommand::use_bit;
  return command;
}

}  // namespace mesquite::games::sector
