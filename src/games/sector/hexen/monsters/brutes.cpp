// The monsters that only walk, strike and spit: ettins, centaurs, slaughtaurs and chaos serpents.
#include "games/sector/hexen/monsters/pursuit.hpp"
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/damage.hpp"
#include "games/sector/hexen/things/launching.hpp"
#include "games/sector/hexen/things/offshoots.hpp"

namespace mesquite::games::sector::hexen {
namespace {

constexpr Fixed shoulder_height = 45_fx;

Actor& shed(Level& level, const Actor& corpse, ThingTypeId type) {
  Actor& part = spawn_at(level, type, corpse, shoulder_height);
  part.target = corpse.id;
  return part;
}

void drop_arm(Level& level, const Actor& centaur, Thing type, Angle side) {
  Actor& arm = shed(level, centaur, type);
  arm.climb = 8_fx + any_up_to(level, 10);
  arm.velocity.x = (1_fx + any_about_zero(level, 11)) * cosine(centaur.angle + side);
  arm.velocity.y = (1_fx + any_about_zero(level, 11)) * sine(centaur.angle + side);
}

void burst_into_chunks(Level& level, const Actor& serpent, Thing first) {
  for (int index = 0; index < 5; ++index) {
    Actor& chunk = shed(level, serpent, nth(first, index));
    const Angle direction = serpent.angle + (index == 0 ? 90_deg : -90_deg);
    chunk.climb = 8_fx;
    chunk.velocity.x = (1_fx + any_up_to(level, 10)) * cosine(direction);
    chunk.velocity.y = (1_fx + any_up_to(level, 10)) * sine(direction);
  }
}

}  // namespace

void maul(Level& level, Actor& monster) { strike(level, monster, 2); }

void ettin_drop_mace(Level& level, Actor& ettin) {
  Actor& mace = spawn_at(level, Thing::EttinMace, ettin, ettin.height >> 1);
  toss(level, mace, 11, 10_fx);
  mace.target = ettin.id;
}

void centaur_slash(Level& level, Actor& centaur) {
  if (Actor* victim = target_in_reach(level, centaur))
    hurt(level, *victim, {&centaur, &centaur}, 2 + level.random.roll(7));
}

void slaughtaur_fire(Level& level, Actor& slaughtaur) {
  if (!slaughtaur.target) return;
  fire_at_target(level, slaughtaur, Thing::SlaughtaurShot);
  level.play_from(slaughtaur, Sound::CentaurLeaderAttack);
}

// A ghost's shield turns missiles, but no blows.
void centaur_raise_shield(Level& /*level*/, Actor& centaur) {
  centaur.game_flags.set(Trait::Reflects);
  if (is_centaur(centaur)) centaur.game_flags.set(Trait::Invulnerable);
}

void centaur_lower_shield(Level& /*level*/, Actor& centaur) {
  centaur.game_flags.clear({Trait::Reflects, Trait::Invulnerable});
}

// When it lashes out it stays reflective, until it next lowers the shield.
void centaur_defend(Level& level, Actor& centaur) {
  faced_target(level, centaur);
  if (target_in_reach(level, centaur) == nullptr || !chance(level, 32)) return;
  centaur.game_flags.clear(Trait::Invulnerable);
  set_state(level, centaur, level.info(centaur).melee_state);
}

void centaur_drop_arms(Level& level, Actor& centaur) {
  drop_arm(level, centaur, Thing::CentaurShield, 90_deg);
  drop_arm(level, centaur, Thing::CentaurSword, -90_deg);
}

void serpent_spit(Level& level, Actor& serpent) {
  Actor* shot = fire_at_target(level, serpent,
                               serpent.type == Thing::GreenSerpent ? Thing::GreenSerpentShot : Thing::BrownSerpentShot);
  if (shot == nullptr) return;
  shot->z += 30_fx;
  level.play_from(serpent, Sound::DemonMissileFire);
}

void green_serpent_burst(Level& level, Actor& serpent) { burst_into_chunks(level, serpent, Thing::GreenSerpentChunk1); }
void brown_serpent_burst(Level& level, Actor& serpent) { burst_into_chunks(level, serpent, Thing::BrownSerpentChunk1); }

}  // namespace mesquite::games::sector::hexen
