#include "games/sector/doom/commands.hpp"

#include <cmath>

#include "games/sector/doom/names.hpp"
#include "games/sector/doom/weapon_handling.hpp"

namespace mesquite::games::sector::doom {
namespace {

using game::Button;

struct Pace {
  int forward;
  int sideways;
  int turn;
};
constexpr Pace walking{.forward = 25, .sideways = 24, .turn = 640};
constexpr Pace running{.forward = 50, .sideways = 40, .turn = 1280};

// Keys 1 to 7.
constexpr int slot_count = 7;

long scaled(float axis, int full) {
  return std::isnan(axis) ? 0 : std::lround(std::clamp(axis, -1.0F, 1.0F) * static_cast<float>(full));
}

int slot_of(WeaponId weapon) {
  if (weapon == Weapon::Chainsaw) weapon = Weapon::Fist;
  if (weapon == Weapon::SuperShotgun) weapon = Weapon::Shotgun;
  return weapon.index;
}

// A demo can only press a slot's key, which gives the better of two weapons first. So either way round, that one comes
// before the other.
std::optional<int> neighbouring_slot(const Level& level, const Player& player, int direction) {
  const WeaponId current = player.pending_weapon ? player.pending_weapon : player.ready_weapon;
  const bool has_lesser = current == Weapon::Chainsaw || current == Weapon::SuperShotgun;
  for (int step = has_lesser ? 0 : 1; step <= slot_count; ++step) {
    const int slot = (slot_of(current) + direction * step + slot_count) % slot_count;
    const WeaponId weapon = weapon_chosen_by(level, player, slot);
    if (weapon && weapon != current && weapon != player.ready_weapon) return slot;
  }
  return std::nullopt;
}

std::optional<int> wanted_slot(const Level& level, const Player& player, const game::Controls& controls) {
  // Key 8 is the chainsaw's own.
  if (controls.weapon_slot >= 1 && controls.weapon_slot <= slot_count + 1) return controls.weapon_slot - 1;
  if (controls.pressed.has(Button::NextWeapon)) return neighbouring_slot(level, player, 1);
  if (controls.pressed.has(Button::PreviousWeapon)) return neighbouring_slot(level, player, -1);
  return std::nullopt;
}

}  // namespace

game::Command pack(const Order& order) {
  const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
  const auto& [command, impulse] = order;
  return {{byte(command.forward), byte(command.right), byte(command.turn), byte(command.turn >> 8), command.buttons,
           byte(impulse), byte(impulse >> 8)}};
}

Order unpack(const game::Command& command) {
  const auto& bytes = command.bytes;
  return {.command = {.forward = static_cast<std::int8_t>(bytes[0]),
                      .right = static_cast<std::int8_t>(bytes[1]),
                      .turn = static_cast<std::int16_t>(bytes[2] | bytes[3] << 8),
                      .buttons = bytes[4]},
          .impulse = static_cast<std::uint16_t>(bytes[5] | bytes[6] << 8)};
}

TicCommand command_for(const Level& level, const Player& player, const game::Controls& controls, int turn_step) {
  const Pace pace = controls.held.has(Button::Run) ? running : walking;
  const double yaw = std::isfinite(controls.yaw_degrees) ? std::remainder(controls.yaw_degrees, 360.0) : 0;
  const double turn = yaw * 65536 / 360 + static_cast<double>(scaled(controls.turn_left, pace.turn));
  TicCommand command{.forward = static_cast<std::int8_t>(scaled(controls.forward, pace.forward)),
                     .right = static_cast<std::int8_t>(scaled(controls.right, pace.sideways)),
                     .turn = static_cast<std::int16_t>(std::lround(turn / turn_step) * turn_step)};

  const auto is_down = [&controls](Button button) { return controls.held.has(button) || controls.pressed.has(button); };
  if (is_down(Button::Fire)) command.buttons |= TicCommand::attack_bit;
  if (is_down(Button::Use)) command.buttons |= TicCommand::use_bit;
  if (const auto slot = wanted_slot(level, player, controls))
    command.buttons |= TicCommand::change_weapon_bit | *slot << TicCommand::weapon_shift;
  return command;
}

}  // namespace mesquite::games::sector::doom
