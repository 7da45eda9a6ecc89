#include "games/wolf/player/commands.hpp"

#include <algorithm>
#include <cmath>

namespace mesquite::games::wolf {
namespace {

constexpr int walking_pace = 35;
constexpr int running_pace = 70;
constexpr int most_in_demo = 127;
constexpr int most_turn_in_play = 90 * turn_units_per_degree;

int scaled(float axis, const game::Controls& controls) {
  const float pace = controls.held.has(game::Button::Run) ? running_pace : walking_pace;
  return std::isnan(axis) ? 0 : static_cast<int>(std::lround(std::clamp(axis, -1.0F, 1.0F) * pace));
}

Flags<Button> weapon_key(const Kit& kit, const game::Controls& controls) {
  const int owned = static_cast<int>(kit.best_weapon) + 1;
  const int step = controls.pressed.has(game::Button::NextWeapon)       ? 1
                   : controls.pressed.has(game::Button::PreviousWeapon) ? owned - 1
                                                                        : 0;
  if (controls.weapon_slot >= 1 && controls.weapon_slot <= owned)
    return button_for(static_cast<Weapon>(controls.weapon_slot - 1));
  if (step == 0) return {};
  return button_for(static_cast<Weapon>((static_cast<int>(kit.weapon) + step) % owned));
}

}  // namespace

game::Command pack(const Input& input, bool fits_in_demo) {
  const auto byte = [](auto value) { return static_cast<std::uint8_t>(value); };
  return {{input.buttons.bits, byte(input.turn), byte(input.turn >> 8), byte(input.move), byte(input.strafe),
           byte(input.cheat), byte(!fits_in_demo)}};
}

Input unpack(const game::Command& command) {
  const auto& bytes = command.bytes;
  return {.buttons = Flags<Button>::from_bits(bytes[0]),
          .turn = static_cast<std::int16_t>(bytes[1] | bytes[2] << 8),
          .move = static_cast<std::int8_t>(bytes[3]),
          .strafe = static_cast<std::int8_t>(bytes[4]),
          .cheat = static_cast<Cheat>(bytes[5])};
}

bool fits_in_demo(const game::Command& command) { return command.bytes[6] == 0; }

double least_turn_degrees(const Level& level) {
  return static_cast<double>(level.ticks_per_frame()) / turn_units_per_degree;
}

double most_turn_degrees(const Level& level) {
  return (level.rules.is_demo ? most_in_demo : most_turn_in_play) * least_turn_degrees(level);
}

double key_turn_degrees(const Level& level, const game::Controls& controls) {
  return scaled(controls.turn_left, controls) * least_turn_degrees(level);
}

Input input_for(const Level& level, const game::Controls& controls) {
  const double most = most_turn_degrees(level);
  const double yaw =
      (std::isfinite(controls.yaw_degrees) ? controls.yaw_degrees : 0) + key_turn_degrees(level, controls);
  Input input{.buttons = weapon_key(level.player.kit, controls),
              .turn = static_cast<std::int16_t>(std::lround(-std::clamp(yaw, -most, most) / least_turn_degrees(level))),
              .move = static_cast<std::int8_t>(-scaled(controls.forward, controls))};
  const auto is_down = [&](game::Button button) { return controls.held.has(button) || controls.pressed.has(button); };
  input.buttons.set(Button::Attack, is_down(game::Button::Fire));
  input.buttons.set(Button::Use, is_down(game::Button::Use));
  input.buttons.set(Button::Run, is_down(game::Button::Run));

  const int strafe = scaled(controls.right, controls);
  if (!level.rules.is_demo) {
    input.strafe = strafe;
    input.cheat = static_cast<Cheat>(controls.impulse);
  } else if (strafe != 0) {
    input.buttons.set(Button::Strafe);
    input.turn = strafe;
  }
  return input;
}

}  // namespace mesquite::games::wolf
