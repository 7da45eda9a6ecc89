#include "games/sector/doom/commands.hpp"

#include "games/sector/doom/player/weapon_handling.hpp"
#include "games/sector/doom/tables/names.hpp"

namespace mesquite::games::sector::doom {
namespace {

using game::Button;

// Keys 1 to 7.
constexpr int slot_count = 7;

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

TicCommand command_for(const Level& level, const Player& player, const game::Controls& controls, int turn_step) {
  TicCommand command = basic_command(controls, usual_pace(controls), turn_step);
  if (const auto slot = wanted_slot(level, player, controls)) ask_for_weapon(command, *slot);
  return command;
}

}  // namespace mesquite::games::sector::doom
