#include "games/sector/weapon_layers.hpp"

#include "games/sector/lifecycle.hpp"

namespace mesquite::games::sector {

void set_state(Level& level, Player& player, WeaponLayer& layer, StateId state) {
  const auto& states = level.definitions->states;
  do {
    layer.state = state;
    if (state == null_state) return;
    const ActionGuard guard(level);
    const StateInfo& info = states[state];
    layer.tics = info.tics;
    if (info.weapon_x != 0) {
      layer.x = Fixed::from_int(info.weapon_x);
      layer.y = Fixed::from_int(info.weapon_y);
    }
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

}  // namespace mesquite::games::sector
