#include "games/sector/hexen/player/weapon_handling.hpp"

#include "games/sector/hexen/player/classes.hpp"
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/senses/noise.hpp"

namespace mesquite::games::sector::hexen {
namespace {

constexpr Price prices[][weapons_per_class] = {
    {{}, {.blue = 2}, {.green = 3}, {14, 14}},
    {{}, {.blue = 1}, {.green = 4}, {18, 18}},
    {{}, {.blue = 3}, {.green = 5}, {15, 15}},
    {},
};

// The table has each class's four in turn.
const WeaponInfo& in_hand(const Level& level, const Player& player) {
  const int first = static_cast<int>(hero_of(level, player).form) * weapons_per_class;
  return level.definitions->weapons[WeaponId(first + player.ready_weapon.index % weapons_per_class)];
}

bool holds_glowing_axe(const Level& level, const Player& player) {
  return hero_of(level, player).form == Class::Fighter && player.ready_weapon == Weapon::Second &&
         player.ammo[Mana::Blue] != 0;
}

bool can_afford(const Player& player, Class form, WeaponId weapon) {
  const Price price = price_of(form, weapon);
  return (price.blue == 0 || player.ammo[Mana::Blue] >= price.blue) &&
         (price.green == 0 || player.ammo[Mana::Green] >= price.green);
}

// If not, it changes to the best that has.
bool has_mana(Level& level, Player& player) {
  const Class form = hero_of(level, player).form;
  if ((form == Class::Fighter && player.ready_weapon != Weapon::Fourth) ||
      can_afford(player, form, player.ready_weapon))
    return true;
  player.pending_weapon = Weapon::First;
  for (const Weapon better : {Weapon::Fourth, Weapon::Second, Weapon::Third}) {
    if (player.owns[better] && can_afford(player, form, better)) player.pending_weapon = better;
  }
  put_weapon_away(level, player);
  return false;
}

void fire(Level& level, Player& player) {
  if (!has_mana(level, player)) return;
  set_state(level, level.body_of(player), class_info(level, player).first_attack_state);
  const WeaponInfo& weapon = in_hand(level, player);
  const bool glows = holds_glowing_axe(level, player) && player.ammo[Mana::Blue] > 0;
  set_state(level, player, player.weapon,
            glows                 ? State::AxeAtkG1
            : player.refires != 0 ? weapon.hold_state
                                  : weapon.attack_state);
  make_noise(level, level.body_of(player));
}

bool wants_to_fire(const Player& player) { return (player.command.buttons & TicCommand::attack_bit) != 0; }

void hold_low(Player& player, WeaponId weapon) {
  player.ready_weapon = weapon;
  player.pending_weapon = {};
  player.weapon.y = lowered_y;
}

}  // namespace

Price price_of(Class form, WeaponId weapon) { return prices[static_cast<int>(form)][weapon.index % weapons_per_class]; }

// An axe's last blow can overdraw it.
void pay_mana(const Level& level, Player& player) {
  const Price price = price_of(hero_of(level, player).form, player.ready_weapon);
  player.ammo[Mana::Blue] -= price.blue;
  player.ammo[Mana::Green] -= price.green;
}

void take_out(Level& level, Player& player, WeaponId weapon) {
  hold_low(player, weapon);
  set_state(level, player, player.weapon,
            holds_glowing_axe(level, player) ? State::AxeUpG : in_hand(level, player).raise_state);
}

void take_out_plain(Level& level, Player& player, WeaponId weapon) {
  hold_low(player, weapon);
  set_state(level, player, player.weapon, in_hand(level, player).raise_state);
}

void put_weapon_away(Level& level, Player& player) {
  set_state(level, player, player.weapon, in_hand(level, player).lower_state);
}

void weapon_ready(Level& level, Player& player, WeaponLayer& layer) {
  Actor& body = level.body_of(player);
  const ClassInfo& info = class_info(level, player);
  if (body.state >= StateId(info.first_attack_state) && body.state <= StateId(info.last_attack_state))
    set_state(level, body, info.gait.standing);
  if (player.pending_weapon || player.health == 0) {
    put_weapon_away(level, player);
    return;
  }
  player.attack_held = wants_to_fire(player);
  if (player.attack_held) {
    fire(level, player);
  } else if (!is_pig(level, player)) {
    sway(layer, player.bob, level.time);
  }
}

void refire(Level& level, Player& player, WeaponLayer& /*layer*/) {
  if (wants_to_fire(player) && !player.pending_weapon && player.health != 0) {
    player.refires = wrapping_add(player.refires, 1);
    fire(level, player);
  } else {
    player.refires = 0;
    has_mana(level, player);
  }
}

void weapon_lower(Level& level, Player& player, WeaponLayer& layer) {
  if (is_pig(level, player)) layer.y = lowered_y;
  if (lower_layer(player, layer))
    take_out(level, player, player.pending_weapon ? player.pending_weapon : player.ready_weapon);
}

void weapon_raise(Level& level, Player& player, WeaponLayer& layer) {
  if (raise_layer(layer))
    set_state(level, player, layer,
              holds_glowing_axe(level, player) ? State::AxeReadyG : in_hand(level, player).ready_state);
}

}  // namespace mesquite::games::sector::hexen
