// The weapons that shoot, and what their shots do on the way. The arc of death and the spirits have files of their own.
#include "games/sector/hexen/player/weapon_handling.hpp"
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/damage.hpp"
#include "games/sector/hexen/things/homing.hpp"
#include "games/sector/hexen/things/launching.hpp"

namespace mesquite::games::sector::hexen {
namespace {

// A frost shard's memory is the ways in which it will split, and the generations still in it.
enum Split : std::uint8_t { Left = 1, Right = 2, Up = 4, Down = 8 };

Actor& cast(Level& level, Player& player, Sound sound) {
  pay_mana(level, player);
  Actor& body = level.body_of(player);
  level.play_from(body, sound);
  return body;
}

// Its flash takes the place of any other.
Actor& cast_brightly(Level& level, Player& player, Sound sound) {
  player.damage_flash = player.pickup_flash = 0;
  return cast(level, player, sound);
}

void split_off(Level& level, const Actor& parent, Split way, int generations) {
  const bool sideways = way == Left || way == Right;
  Actor& shard = raven::spawn_shot(level, parent, Thing::FrostShard, {});
  shard.target = parent.id;
  shard.angle = parent.angle + 45_deg / 9 * (way == Left ? 1 : way == Right ? -1 : 0);
  shard.velocity = polar(1_fx * ((sideways ? 20 : 15) + 2 * generations), shard.angle);
  if (!leave_muzzle(level, shard)) return;
  shard.target = parent.target;
  shard.climb = parent.climb;
  if (!sideways) shard.z += way == Up ? 8_fx : -4_fx;
  shard.memory = {!sideways && generations % 2 != 0 ? way | Left | Right : way, generations};
}

// Its memory is its outward drift.
void kindle(Level& level, const Actor& shot, const Actor& victim, Angle direction, int sign) {
  const Point offset = polar(victim.radius + 18_fx, direction);
  Actor& flame =
      spawn(level, Thing::CircleFlame, sign > 0 ? victim.position + offset : victim.position - offset, victim.z + 5_fx);
  flame.angle = sign > 0 ? direction : direction + 180_deg;
  flame.target = shot.target;
  flame.velocity = polar(9_fx / 20 * sign, direction);
  flame.memory = {flame.velocity.x.raw, flame.velocity.y.raw};
  shorten_state(level, flame);
}

}  // namespace

void fire_quietus(Level& level, Player& player, WeaponLayer& /*layer*/) {
  const Actor& body = cast(level, player, Sound::FighterSwordFire);
  for (int place = -2; place <= 2; ++place)
    fire_aimed(level, body, Thing::QuietusShot, 45_deg / 8 * -place, 5_fx * place);
}

void quietus_shot_flare(Level& level, Actor& shot) {
  for (int left = level.random.roll(4); left > 0; --left) spawn_around(level, Thing::QuietusFlame, shot, 12, 11);
}

void fire_serpent_staff(Level& level, Player& player, WeaponLayer& /*layer*/) {
  const Actor& body = cast(level, player, Sound::ClericCStaffFire);
  if (Actor* shot = fire_aimed(level, body, Thing::SerpentStaffShot, -(45_deg / 15))) set_weave(*shot, 32, 0);
  fire_aimed(level, body, Thing::SerpentStaffShot, 45_deg / 15);
}

void staff_shot_slither(Level& level, Actor& shot) { weave_sideways(level, shot, 3, 1); }

void fire_firestorm(Level& level, Player& player, WeaponLayer& /*layer*/) {
  // It counts the steps to its next flame.
  if (Actor* shot = fire_aimed(level, cast(level, player, Sound::ClericFlameFire), Thing::FirestormShot))
    shot->memory[0] = 2;
}

void firestorm_shot_stop(Level& level, Actor& shot) {
  unhide(level, shot);
  shot.halt();
  level.play_from(shot, Sound::ClericFlameExplode);
}

void firestorm_shot_strike(Level& level, Actor& shot) {
  unhide(level, shot);
  level.play_from(shot, Sound::ClericFlameExplode);
  const Actor* victim = level.find(level.scratch.probe.blocker);
  if (victim == nullptr || !victim->has(ActorFlag::Shootable)) return;
  for (int eighths = 0; eighths < 4; ++eighths) {
    for (const int sign : {1, -1}) kindle(level, shot, *victim, 45_deg * eighths, sign);
  }
  set_state(level, shot, State::FlamePuff2_1);
}

void flame_circle(Level& /*level*/, Actor& flame) {
  flame.velocity = Point{{flame.memory[0]}, {flame.memory[1]}} + polar(2_fx, flame.angle + 90_deg);
  flame.angle += 90_deg / 15;
}

void fire_wraithverge(Level& level, Player& player, WeaponLayer& /*layer*/) {
  fire_aimed(level, cast_brightly(level, player, Sound::HolySymbolFire), Thing::WraithvergeShot);
}

void fire_wand(Level& level, Player& player, WeaponLayer& /*layer*/) {
  fire_aimed(level, cast(level, player, Sound::MageWandFire), Thing::WandShot);
}

// At arm's length it freezes with a touch. That looks only to the left.
void fire_frost(Level& level, Player& player, WeaponLayer& /*layer*/) {
  Actor& body = cast(level, player, Sound::MageShardsFire);
  const int damage = 89 + level.random.roll(16);
  for (int step = 0; step < 16; ++step) {
    Actor* victim = take_aim(level, body, body.angle + 45_deg / 16 * step, melee_range).target;
    if (victim == nullptr) continue;
    body.game_flags.set(Trait::Freezes);
    hurt(level, *victim, {&body, &body}, damage);
    body.game_flags.clear(Trait::Freezes);
    return;
  }
  if (Actor* shard = fire_aimed(level, body, Thing::FrostShard)) shard->memory = {Left | Right | Up | Down, 3};
}

void frost_shard_split(Level& level, Actor& shard) {
  const int generations = std::exchange(shard.memory[1], 0);
  if (generations <= 0) return;
  for (const Split way : {Left, Right, Up, Down}) {
    if ((shard.memory[0] & way) != 0) split_off(level, shard, way, (generations - 1) & 3);
  }
}

void fire_bloodscourge(Level& level, Player& player, WeaponLayer& /*layer*/) {
  const Actor& body = cast_brightly(level, player, Sound::MageStaffFire);
  for (const int degrees : {0, -5, 5}) {
    if (Actor* shot = fire_aimed(level, body, Thing::ScourgeShot, 1_deg * degrees)) lock_on(level, *shot);
  }
}

void scourge_shot_seek(Level& level, Actor& shot) {
  if (!shot.tracer && chance(level, 50)) lock_on(level, shot);
  seek(level, shot, 1_deg * 2, 1_deg * 10);
}

void scourge_shot_weave(Level& level, Actor& shot) {
  weave_sideways(level, shot, 6, 4);
  weave_upwards(shot, 3, 2);
  if (shot.z <= shot.floor) shot.z = shot.floor + 1_fx;
}

}  // namespace mesquite::games::sector::hexen
