#include "games/wolf/player/weapons.hpp"

#include "games/wolf/damage.hpp"
#include "games/wolf/enemies/senses.hpp"
#include "scene/tile_rays.hpp"

namespace mesquite::games::wolf {
namespace {

constexpr int ticks_per_step = 6;
constexpr int striking_step = 1;
constexpr int repeating_step = 2;

// The nearest that was seen close to the middle of the view.
Actor* target(Level& level) {
  constexpr int tolerance = scene::classic_view_width / 10;
  Actor* nearest = nullptr;
  for (const ActorId id : level.turn_order) {
    Actor& actor = level.actors[id];
    const bool is_in_sights = actor.is(ActorFlag::Shootable) && actor.is(ActorFlag::Visible) &&
                              std::abs(actor.column - scene::classic_view_centre) < tolerance;
    if (is_in_sights && (nearest == nullptr || actor.depth < nearest->depth)) nearest = &actor;
  }
  return nearest;
}

void stab(Level& level) {
  constexpr Fixed reach{0x18000};
  level.play(Sound::Knife);
  if (Actor* const victim = target(level); victim != nullptr && victim->depth <= reach)
    hurt_actor(level, *victim, level.random.next() / 16);
}

void fire(Level& level) {
  Kit& kit = level.player.kit;
  level.play(kit.weapon == Weapon::Pistol       ? Sound::Pistol
             : kit.weapon == Weapon::MachineGun ? Sound::MachineGun
                                                : Sound::Chaingun);
  level.player_made_noise = true;
  --kit.ammo;
  Actor* const victim = target(level);
  if (victim == nullptr || !has_line_to_player(level, *victim)) return;
  const int range = tiles_between(victim->spot, level.player.spot);
  if (range >= 4 && level.random.next() / 12 < range) return;
  hurt_actor(level, *victim, level.random.next() / (range < 2 ? 4 : 6));
}

// Returns the next step.
int finish_step(Level& level) {
  const Player& player = level.player;
  const Weapon weapon = player.kit.weapon;
  const bool is_loaded = player.kit.ammo > 0;
  if (player.attack_step == striking_step) {
    if (weapon != Weapon::Knife && !is_loaded) return repeating_step + 1;
    weapon == Weapon::Knife ? stab(level) : fire(level);
  } else if (player.attack_step == repeating_step && weapon >= Weapon::MachineGun && is_loaded) {
    if (weapon == Weapon::Chaingun) fire(level);
    if (player.buttons.has(Button::Attack)) return striking_step;
  }
  return player.attack_step + 1;
}

}  // namespace

void choose_weapon(Player& player) {
  Kit& kit = player.kit;
  for (const Weapon weapon : {Weapon::Knife, Weapon::Pistol, Weapon::MachineGun, Weapon::Chaingun}) {
    if (kit.ammo == 0 || weapon > kit.best_weapon || !player.buttons.has(button_for(weapon))) continue;
    kit.weapon = kit.chosen_weapon = weapon;
    return;
  }
}

void begin_attack(Player& player) {
  player.is_attacking = true;
  player.attack_step = 0;
  player.attack_ticks = ticks_per_step;
}

void continue_attack(Level& level) {
  Player& player = level.player;
  player.attack_ticks -= level.ticks_per_frame();
  if (player.attack_ticks > 0) return;
  player.attack_ticks += ticks_per_step;
  player.attack_step = finish_step(level);
  if (player.attack_step < steps_per_attack) return;
  player.is_attacking = false;
  player.attack_step = 0;
  player.kit.weapon = player.kit.ammo > 0 ? player.kit.chosen_weapon : Weapon::Knife;
}

}  // namespace mesquite::games::wolf
