// What each weapon does when it goes off.
#include "games/sector/doom/player/weapon_handling.hpp"
#include "games/sector/doom/tables/actions.hpp"
#include "games/sector/doom/tables/names.hpp"
#include "games/sector/doom/things/impacts.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/missiles.hpp"
#include "games/sector/senses/hitscan.hpp"
#include "games/sector/weapon_layers.hpp"

namespace mesquite::games::sector::doom {
namespace {

// For a weapon that needs none, the original indexes past the ammunition into the limit on shells. Patches use that.
int& rounds(const Level& level, Player& player) {
  const AmmoId ammo = ready_weapon(level, player).ammo;
  return ammo ? player.ammo[ammo] : player.max_ammo[Ammo::Shells];
}

void spend(const Level& level, Player& player, int count) {
  rounds(level, player) = wrapping_subtract(rounds(level, player), count);
}

Angle scattered(Level& level, Angle angle, int shift = 18) {
  return angle + Angle::from_signed(level.random.spread() << shift);
}

// All of a gun's work but the bullets.
void discharge(Level& level, Player& player, Sound report, int count, int flash_frame = 0) {
  Actor& body = level.body_of(player);
  level.play_from(body, report);
  set_state(level, body, State::PlayAtk2);
  spend(level, player, count);
  show_flash(level, player, flash_frame);
  level.scratch.bullet_slope = auto_aim(level, body, body.angle).slope;
}

int bullet_damage(Level& level) { return 5 * level.random.roll(3); }

void fire_bullet(Level& level, Actor& body, bool accurate) {
  const int damage = bullet_damage(level);
  shoot(level, body,
        {.angle = accurate ? body.angle : scattered(level, body.angle),
         .slope = level.scratch.bullet_slope,
         .damage = damage});
}

void launch(Level& level, Player& player, Thing missile) {
  Actor& body = level.body_of(player);
  const AutoAim course = auto_aim(level, body, body.angle);
  launch_along(level, body, course.angle, course.slope, missile);
}

// Gives whom it was aimed at.
const Actor* swing(Level& level, Actor& body, Fixed range, int strength) {
  const int damage = strength * level.random.roll(10);
  const Angle angle = scattered(level, body.angle);
  const Aim found = aim(level, body, angle, range);
  shoot(level, body, {.angle = angle, .slope = found.slope, .range = range, .damage = damage});
  return found.target;
}

// It overshoots each time, which makes the view shudder.
Angle dragged_towards(Angle facing, Angle victim) {
  constexpr Angle jerk = 90_deg / 20;
  constexpr Angle shortfall = 90_deg / 21;
  if (victim - facing > 180_deg) return facing - victim > jerk ? victim + shortfall : facing - jerk;
  return victim - facing > jerk ? victim - shortfall : facing + jerk;
}

}  // namespace

void punch(Level& level, Player& player, WeaponLayer& /*layer*/) {
  Actor& body = level.body_of(player);
  if (const Actor* victim = swing(level, body, melee_range, player.powers[Power::Berserk] != 0 ? 20 : 2)) {
    level.play_from(body, Sound::Punch);
    body.angle = bearing(body.position, victim->position);
  }
}

void saw(Level& level, Player& player, WeaponLayer& /*layer*/) {
  Actor& body = level.body_of(player);
  // The least bit longer than a punch, so that its puffs have sparks.
  const Actor* victim = swing(level, body, melee_range + Fixed{1}, 2);
  level.play_from(body, victim != nullptr ? Sound::Sawhit : Sound::Sawful);
  if (victim == nullptr) return;
  body.angle = dragged_towards(body.angle, bearing(body.position, victim->position));
  body.flags.set(ActorFlag::JustAttacked);
}

void fire_pistol(Level& level, Player& player, WeaponLayer& /*layer*/) {
  discharge(level, player, Sound::Pistol, 1);
  fire_bullet(level, level.body_of(player), player.refires == 0);
}

void fire_chaingun(Level& level, Player& player, WeaponLayer& layer) {
  if (rounds(level, player) == 0) {
    level.play_from(level.body_of(player), Sound::Pistol);
    return;
  }
  discharge(level, player, Sound::Pistol, 1, layer.state.index - StateId(State::Chain1).index);
  fire_bullet(level, level.body_of(player), player.refires == 0);
}

void fire_shotgun(Level& level, Player& player, WeaponLayer& /*layer*/) {
  discharge(level, player, Sound::Shotgn, 1);
  for (int pellet = 0; pellet < 7; ++pellet) fire_bullet(level, level.body_of(player), false);
}

void fire_super_shotgun(Level& level, Player& player, WeaponLayer& /*layer*/) {
  discharge(level, player, Sound::Dshtgn, 2);
  Actor& body = level.body_of(player);
  for (int pellet = 0; pellet < 20; ++pellet) {
    const int damage = bullet_damage(level);
    const Angle angle = scattered(level, body.angle, 19);
    shoot(level, body,
          {.angle = angle, .slope = level.scratch.bullet_slope + Fixed{level.random.spread() << 5}, .damage = damage});
  }
}

void open_super_shotgun(Level& level, Player& player, WeaponLayer& /*layer*/) {
  level.play_from(level.body_of(player), Sound::Dbopn);
}
void load_super_shotgun(Level& level, Player& player, WeaponLayer& /*layer*/) {
  level.play_from(level.body_of(player), Sound::Dbload);
}

void close_super_shotgun(Level& level, Player& player, WeaponLayer& layer) {
  level.play_from(level.body_of(player), Sound::Dbcls);
  refire(level, player, layer);
}

void fire_rocket(Level& level, Player& player, WeaponLayer& /*layer*/) {
  spend(level, player, 1);
  launch(level, player, Thing::Rocket);
}

void fire_plasma(Level& level, Player& player, WeaponLayer& /*layer*/) {
  spend(level, player, 1);
  show_flash(level, player, level.random.next() % 2);
  launch(level, player, Thing::PlasmaShot);
}

void bfg_charge(Level& level, Player& player, WeaponLayer& /*layer*/) {
  level.play_from(level.body_of(player), Sound::Bfg);
}

void fire_bfg(Level& level, Player& player, WeaponLayer& /*layer*/) {
  spend(level, player, level.definitions->weapons[Weapon::Bfg].ammo_per_shot);
  launch(level, player, Thing::BfgShot);
}

// The rays fan out the way the ball flew, but from wherever the shooter is by now.
void bfg_spray(Level& level, Actor& actor) {
  Actor* shooter = level.find(actor.target);
  if (shooter == nullptr) return;
  constexpr int rays = 40;
  for (int ray = 0; ray < rays; ++ray) {
    Actor* victim = aim(level, *shooter, actor.angle - 45_deg + 90_deg / rays * ray, auto_aim_range).target;
    if (victim == nullptr) continue;
    spawn(level, Thing::BfgFlare, victim->position, victim->z + (victim->height >> 2));
    int damage = 0;
    for (int die = 0; die < 15; ++die) damage += level.random.roll(8);
    level.rules->damage(level, *victim, {shooter, shooter}, damage);
  }
}

}  // namespace mesquite::games::sector::doom
