// What the player's weapons do, but for the Sigil.
#include "games/sector/lifecycle.hpp"
#include "games/sector/strife/monsters/alarms.hpp"
#include "games/sector/strife/player/weapon_handling.hpp"
#include "games/sector/strife/tables/actions.hpp"
#include "games/sector/strife/things/shooting.hpp"
#include "games/sector/weapon_layers.hpp"

namespace mesquite::games::sector::strife {
namespace {

constexpr Fixed recoil = 125_fx / 16;

// False if there is too little.
bool spend_ammo(World& world) {
  Player& player = world.player();
  const WeaponInfo& weapon = ready_weapon(world, player);
  if (!weapon.ammo || player.ammo[weapon.ammo] < weapon.ammo_per_shot) return false;
  player.ammo[weapon.ammo] -= weapon.ammo_per_shot;
  return true;
}

// Every second lesson halves it.
Angle inaccuracy(World& world, int untrained_shift) {
  return scatter(world, untrained_shift - world.hero.accuracy / 20);
}

void launch_unsteadily(World& world, ThingTypeId type, int untrained_shift) {
  if (!spend_ammo(world)) return;
  Actor& body = world.body();
  const Angle facing = body.angle;
  body.angle += inaccuracy(world, untrained_shift);
  launch_from_hand(world, body, type);
  body.angle = facing;
}

void fire_bolt(World& world, ThingTypeId type) {
  launch_unsteadily(world, type, 18);
  world.play_from(world.body(), Sound::Xbow);
}

}  // namespace

void punch(Level& level, Player& player, WeaponLayer& /*layer*/) {
  World& world = world_of(level);
  Actor& body = world.body();
  const int strength = world.hero.stamina / 10;
  // A mask and not a roll, so that some implants make a punch less even.
  int damage = (world.random.next() & (strength + 7)) * (strength + 2);
  if (player.powers[Power::Berserk] != 0) damage *= 10;
  const Angle angle = body.angle + scatter(world, 18);
  const auto [victim, slope] = aim_ahead(world, body, angle, punch_range);
  shoot(world, body, {angle, slope, punch_range, damage});
  if (victim == nullptr) {
    world.play_from(body, Sound::Swish);
    return;
  }
  world.play_from(body, victim->has(ActorFlag::NoBlood) ? Sound::Mtalht : Sound::Meatht);
  body.angle = bearing(body.position, victim->position);
  body.flags.set(ActorFlag::JustAttacked);
  alert_witnesses(world, *victim);
}

void fire_electric_bolt(Level& level, Player& /*player*/, WeaponLayer& /*layer*/) {
  fire_bolt(world_of(level), Thing::ElectricBolt);
}

void fire_poison_bolt(Level& level, Player& /*player*/, WeaponLayer& /*layer*/) {
  fire_bolt(world_of(level), Thing::PoisonBolt);
}

void fire_assault_gun(Level& level, Player& player, WeaponLayer& /*layer*/) {
  World& world = world_of(level);
  Actor& body = world.body();
  world.play_from(body, Sound::Rifle);
  if (!spend_ammo(world)) return;
  show_firing(world);
  const Fixed slope = pick_target(world, body).slope;
  const Angle angle = player.refires == 0 ? body.angle : body.angle + inaccuracy(world, 20);
  shoot(world, body, {.angle = angle, .slope = slope, .damage = 4 * world.random.roll(3)});
}

void fire_missile(Level& level, Player& /*player*/, WeaponLayer& /*layer*/) {
  show_firing(world_of(level));
  launch_unsteadily(world_of(level), Thing::MiniMissile, 19);
}

// From the right barrel, and then from the left.
void fire_grenade(Level& level, Player& player, WeaponLayer& layer) {
  World& world = world_of(level);
  if (!spend_ammo(world)) return;
  const WeaponInfo& weapon = ready_weapon(world, player);
  const bool is_first = layer.state == weapon.attack_state;
  set_state(world, player, player.flash, after(weapon.flash_state, is_first ? 0 : 2));
  Actor& body = world.body();
  const Thing type = player.ready_weapon == Weapon::GrenadeLauncher ? Thing::Grenade : Thing::PhosphorusGrenade;
  body.z += 32_fx;
  Actor& grenade = lob(world, body, type);
  body.z -= 32_fx;
  world.play_from(grenade, world.info(grenade).see_sound);
  grenade.climb = slope_of_gaze(world, body) * Fixed{world.info(grenade).speed} + 8_fx;
  grenade.game_flags.set(Trait::Bounces);
  // Without a test, as in the original, so it can start beyond a thin wall.
  grenade.position +=
      polar(grenade.radius + body.radius + 4_fx, body.angle) + polar(15_fx, body.angle + (is_first ? -90_deg : 90_deg));
}

// It jerks its holder about.
void fire_flame(Level& level, Player& /*player*/, WeaponLayer& /*layer*/) {
  World& world = world_of(level);
  if (!spend_ammo(world)) return;
  show_firing(world);
  world.body().angle += scatter(world, 18);
  launch_from_hand(world, world.body(), Thing::Flame).climb += 5_fx;
}

void fire_mauler(Level& level, Player& /*player*/, WeaponLayer& /*layer*/) {
  World& world = world_of(level);
  if (!spend_ammo(world)) return;
  Actor& body = world.body();
  const Fixed slope = pick_target(world, body).slope;
  world.play_from(body, Sound::Pgrdat);
  for (int pellet = 0; pellet < 20; ++pellet) {
    const int damage = 5 * world.random.roll(3);
    const Angle angle = body.angle + scatter(world, 19);
    shoot(world, body, {angle, slope + Fixed{world.random.spread() << 5}, mauler_range, damage});
  }
}

void charge_torpedo(Level& level, Player& player, WeaponLayer& layer) {
  level.play_from(level.body_of(player), Sound::Proton);
  layer.x += Fixed{level.random.spread() << 10};
  layer.y += Fixed{level.random.spread() << 10};
}

// Its recoil hurts.
void fire_torpedo(Level& level, Player& /*player*/, WeaponLayer& /*layer*/) {
  World& world = world_of(level);
  if (!spend_ammo(world)) return;
  Actor& body = world.body();
  show_firing(world);
  world.rules->damage(world, body, {.inflictor = &body}, 20);
  launch_from_hand(world, body, Thing::Torpedo);
  body.velocity += polar(recoil, body.angle + 180_deg);
}

}  // namespace mesquite::games::sector::strife
