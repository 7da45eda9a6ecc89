#include "games/sector/strife/commands.hpp"

#include "games/sector/orders.hpp"
#include "games/sector/strife/player/inventory.hpp"
#include "games/sector/strife/player/weapon_handling.hpp"

namespace mesquite::games::sector::strife {
namespace {

using game::Button;

constexpr int slot_count = 8;

std::optional<int> neighbouring_slot(const World& world, int direction) {
  const Player& player = world.player();
  const WeaponId current = player.pending_weapon ? player.pending_weapon : player.ready_weapon;
  // A demo can only press a slot's key, which gives a weapon's main form first. So either way round, that comes first.
  for (int step = current == main_form(current) ? 0 : 1; step <= slot_count; ++step) {
    const int slot = (main_form(current).index + direction * step + slot_count) % slot_count;
    if (const WeaponId weapon = weapon_chosen_by(world, slot); weapon && weapon != current) return slot;
  }
  return std::nullopt;
}

std::optional<int> wanted_slot(const World& world, const game::Controls& controls) {
  if (controls.weapon_slot >= 1 && controls.weapon_slot <= slot_count) return controls.weapon_slot - 1;
  if (controls.pressed.has(Button::NextWeapon)) return neighbouring_slot(world, 1);
  if (controls.pressed.has(Button::PreviousWeapon)) return neighbouring_slot(world, -1);
  return std::nullopt;
}

TicCommand reply_for(int key) {
  if (key < 1 || key > slot_count) return {};
  return {.gestures = static_cast<std::uint8_t>(Extra::Reply), .item = static_cast<std::uint16_t>(key - 1)};
}

}  // namespace

TicCommand command_for(const World& world, const game::Controls& controls, int turn_step) {
  if (world.conversation) return reply_for(controls.weapon_slot);
  TicCommand command = basic_command(controls, usual_pace(controls), turn_step);
  if (const auto slot = wanted_slot(world, controls)) ask_for_weapon(command, *slot);

  const bool is_coarse = turn_step > 1;
  Flags<Extra> extras;
  extras.set(Extra::Jump, is_down(controls, Button::Jump));
  extras.set(Extra::LookUp, is_down(controls, Button::LookUp) || (is_coarse && controls.look_steps > 0));
  extras.set(Extra::LookDown, is_down(controls, Button::LookDown) || (is_coarse && controls.look_steps < 0));
  extras.set(Extra::LookAhead, controls.levels_view);
  extras.set(Extra::Heal, controls.quick_item == game::QuickItem::Health);
  const int item = controls.used_item != 0 ? controls.used_item : controls.dropped_item;
  if (item > 0 && item < std::ssize(world.definitions->things)) {
    extras.set(controls.used_item != 0 ? Extra::UseItem : Extra::DropItem);
    command.item = sprite_of(world, ThingTypeId(item)).index & 0xff;
  }
  if (!is_coarse) command.item |= static_cast<std::uint8_t>(std::clamp(controls.look_steps, -127, 127)) << 8;
  command.gestures = extras.bits;
  return command;
}

}  // namespace mesquite::games::sector::strife
