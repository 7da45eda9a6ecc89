#include "games/sector/weapon_layers.hpp"

#include "games/sector/lifecycle.hpp"

namespace mesquite::games::sector {
namespace {

constexpr Fixed handling_speed = 6_fx;

}  // namespace

void set_state(Level& level, Player& player, WeaponLayer& layer, StateId state) {
  const auto& states = level.definitions->states;
  do {
    layer.state = state;
    if (state == null_state) return;
    const ActionGuard guard(level);
    const StateInfo& info = states[state];
    layer.tics = info.tics;
    if (info.weapon_x != 0) layer.x = Fixed::from_int(info.weapon_x);
    if ((level.conventions().moves_weapons_by_axis ? info.weapon_y : info.weapon_x) != 0)
      layer.y = Fixed::from_int(info.weapon_y);
    if (info.action.on_weapon != nullptr) info.action.on_weapon(level, player, layer);
    // Unlike an actor, a layer goes on from wherever the action has sent it.
    state = states[layer.state].next;
  } while (layer.state != null_state && layer.tics == 0);
}

void advance_weapon(Level& level, Player& player) {
  for (WeaponLayer* layer : {&player.weapon, &player.flash}) {
    if (layer->state == null_state || layer->tics == forever || !count_down(layer->tics)) continue;
    set_state(level, player, *layer, level.definitions->states[layer->state].next);
  }
  player.flash.x = player.weapon.x;
  player.flash.y = player.weapon.y;
}

void sway(WeaponLayer& layer, Fixed bob, int time) {
  const Angle phase = 180_deg / 32 * time;
  layer.x = 1_fx + bob * cosine(phase);
  layer.y = raised_y + bob * sine({phase.raw % (180_deg).raw});
}

bool raise_layer(WeaponLayer& layer) {
  layer.y = std::max(layer.y - handling_speed, raised_y);
  return layer.y == raised_y;
}

bool lower_layer(Player& player, WeaponLayer& layer) {
  layer.y += handling_speed;
  if (layer.y < lowered_y) return false;
  if (player.life == Player::Life::Dead) {
    layer.y = lowered_y;
    return false;
  }
  if (player.health == 0) player.weapon.state = null_state;
  return player.health != 0;
}

void light_off(Level& /*level*/, Player& player, WeaponLayer& /*layer*/) { player.extra_light = 0; }
void light_dim(Level& /*level*/, Player& player, WeaponLayer& /*layer*/) { player.extra_light = 1; }
void light_bright(Level& /*level*/, Player& player, WeaponLayer& /*layer*/) { player.extra_light = 2; }

}  // namespace mesquite::games::sector
