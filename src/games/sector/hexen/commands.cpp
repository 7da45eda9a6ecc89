#include "games/sector/hexen/commands.hpp"

#include "games/sector/raven/raven_orders.hpp"

namespace mesquite::games::sector::hexen {
namespace {

using game::Button;

struct Legs {
  std::array<int, 2> forward;  // Walking and running.
  std::array<int, 2> sideways;
  int fastest;
};

// By Class.
constexpr std::array<Legs, 4> legs{
    {{{29, 60}, {27, 59}, 60}, {{25, 50}, {24, 40}, 50}, {{22, 46}, {21, 37}, 45}, {{24, 49}, {23, 39}, 49}}};

Pace pace_of(const HexenLevel& level, const Player& player, const game::Controls& controls) {
  const Legs& own = legs[static_cast<std::size_t>(hero_of(level, player).form)];
  const std::size_t gait = controls.held.has(Button::Run) ? 1 : 0;
  const int halves = player.powers[Power::Speed] != 0 && !is_pig(level, player) ? 3 : 2;
  return {.forward = std::min(own.forward[gait], own.fastest) * halves / 2,
          .sideways = own.sideways[gait] * halves / 2,
          .turn = usual_pace(controls).turn};
}

std::optional<int> wanted_weapon(const Player& player, const game::Controls& controls) {
  if (controls.weapon_slot >= 1 && controls.weapon_slot <= weapons_per_class) return controls.weapon_slot - 1;
  const int way = controls.pressed.has(Button::NextWeapon) ? 1 : controls.pressed.has(Button::PreviousWeapon) ? -1 : 0;
  const int current = (player.pending_weapon ? player.pending_weapon : player.ready_weapon).index;
  for (int step = 1; way != 0 && step < weapons_per_class; ++step) {
    const int slot = (current + way * step + weapons_per_class) % weapons_per_class;
    if (player.owns[WeaponId(slot)]) return slot;
  }
  return std::nullopt;
}

}  // namespace

Class class_for(const game::Setup& setup, game::Seat seat) {
  constexpr std::array<std::string_view, 3> names{"fighter", "cleric", "mage"};
  const auto option = setup.options.find("class");
  if (option == setup.options.end()) return Class::Fighter;
  std::string_view rest = option->second;
  for (; seat > 0 && rest.find(',') != std::string_view::npos; --seat) rest.remove_prefix(rest.find(',') + 1);
  const std::string_view chosen = trim(rest.substr(0, rest.find(',')));
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (equal_ignoring_case(chosen, names[index]) || chosen == std::to_string(index)) return static_cast<Class>(index);
  }
  throw DataError("-class " + printable(chosen), "Hexen has no such class",
                  "Choose fighter, cleric or mage, or 0, 1 or 2.");
}

TicCommand command_for(const HexenLevel& level, const Player& player, const game::Controls& controls, int turn_step) {
  TicCommand command = raven::command_for(player, controls, pace_of(level, player, controls), turn_step);
  if (const auto weapon = wanted_weapon(player, controls)) ask_for_weapon(command, *weapon);
  if (is_down(controls, Button::Jump)) command.item |= jump_bit;
  return command;
}

}  // namespace mesquite::games::sector::hexen
