#include "games/sector/hexen/things/morphing.hpp"

#include "games/sector/hexen/monsters/maulotaur.hpp"
#include "games/sector/hexen/monsters/pursuit.hpp"
#include "games/sector/hexen/player/classes.hpp"
#include "games/sector/hexen/player/gifts.hpp"
#include "games/sector/hexen/player/weapon_handling.hpp"
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/damage.hpp"
#include "games/sector/hexen/world/tids.hpp"
#include "games/sector/motion/teleport.hpp"
#include "games/sector/raven/player_parts.hpp"
#include "games/sector/senses/path.hpp"

namespace mesquite::games::sector::hexen {
namespace {

constexpr int morph_tics = 40 * tics_per_second;

// A monster's. A player's pig keeps only its weapon.
int& tics_as_pig(Actor& pig) { return pig.memory[0]; }
int& former_type(Actor& pig) { return pig.memory[1]; }

// Takes a body out of play, and returns what it was.
Actor withdraw(Level& level, Actor& actor) {
  const Actor was = actor;
  rouse(level, actor);
  if (!actor.player) delist(level, actor);
  set_state(level, actor, State::Vanished);
  return was;
}

Actor& replace(Level& level, const Actor& was, ThingTypeId type) {
  Actor& actor = spawn_at(level, type, was);
  actor.angle = was.angle;
  return actor;
}

void inherit_duties(Level& level, Actor& monster, const Actor& was) {
  monster.target = was.target;
  monster.special = was.special;
  monster.args = was.args;
  enlist(level, monster, was.tid);
}

void morph_player(Level& level, Player& player) {
  if (player.powers[Power::Invulnerability] != 0 || is_pig(level, player)) return;
  const Actor was = withdraw(level, level.body_of(player));
  spawn_fog(level, was.position, was.z);
  Actor& pig = replace(level, was, Thing::PigPlayer);
  pig.memory[0] = player.ready_weapon.index;
  pig.game_flags.set(Trait::Flying, was.has(Trait::Flying));
  raven::inhabit(level, player, pig, pig_health);
  hero_of(level, player).armour = {};
  hero_of(level, player).form = Class::Pig;
  raven::gear_of(level, player).morph_tics = morph_tics;
  player.pending_weapon = {};
  player.ready_weapon = Weapon::First;
  player.weapon.y = raised_y;
  set_state(level, player, player.weapon, State::SnoutReady);
}

void morph_monster(Level& level, Actor& monster) {
  if (!monster.has(ActorFlag::CountsAsKill) || monster.has(Trait::Boss) || monster.type == Thing::Pig ||
      is_class_boss(monster))
    return;
  const Actor was = withdraw(level, monster);
  spawn_fog(level, was.position, was.z);
  Actor& pig = replace(level, was, Thing::Pig);
  former_type(pig) = was.type.index;
  tics_as_pig(pig) = morph_tics + level.random.next();
  if (was.has(ActorFlag::Fuzzy)) pig.flags.set(ActorFlag::Fuzzy);
  inherit_duties(level, pig, was);
  if (was.type == Thing::Maulotaur) leave_master(level, was);
}

// True if it is a monster again. One that had no room goes on with this step, though it has been replaced.
bool wears_off(Level& level, Actor& pig, int tics) {
  tics_as_pig(pig) = wrapping_subtract(tics_as_pig(pig), tics);
  const Actor former{.type = ThingTypeId(former_type(pig))};
  if (tics_as_pig(pig) > 0 || !level.definitions->things.holds(former.type) || is_stalker(former) ||
      is_any(former, Thing::BuriedReiver, Thing::Maulotaur))
    return false;
  const Actor was = withdraw(level, pig);
  Actor& monster = replace(level, was, former.type);
  if (raven::fits(level, monster)) {
    inherit_duties(level, monster, was);
    spawn_fog(level, was.position, was.z);
    return true;
  }
  remove(level, monster);
  Actor& again = replace(level, was, was.type);
  again.flags = was.flags;
  again.health = was.health;
  again.memory = {5 * tics_per_second, former.type.index};
  inherit_duties(level, again, was);
  return false;
}

}  // namespace

void turn_into_pig(Level& level, Actor& actor) {
  if (Player* player = level.player_of(actor)) {
    morph_player(level, *player);
  } else {
    morph_monster(level, actor);
  }
}

WeaponId weapon_before_morph(const Actor& pig) { return WeaponId(pig.memory[0] & (weapons_per_class - 1)); }

void restore_from_pig(Level& level, Player& player) {
  Hero& hero = hero_of(level, player);
  int& tics_left = raven::gear_of(level, player).morph_tics;
  const Actor was = withdraw(level, level.body_of(player));
  Actor& body = replace(level, was, class_info(hero.chosen_class).body);
  if (!raven::fits(level, body)) {
    remove(level, body);
    Actor& again = replace(level, was, was.type);
    again.flags = was.flags;
    again.game_flags = was.game_flags;
    again.memory[0] = was.memory[0];
    raven::inhabit(level, player, again, player.health);
    tics_left = 2 * tics_per_second;
    return;
  }
  // Still as a pig, so a fighter comes back in the wrong colour. Traces show it.
  dress(level, player, body);
  body.reaction_time = dazed_tics;
  if (was.has(Trait::Flying)) raven::start_flying(body);
  raven::inhabit(level, player, body, full_health);
  tics_left = 0;
  hero.form = hero.chosen_class;
  spawn_fog(level, end_of_ray(was.position, was.angle, 20_fx), was.z);
  take_out_plain(level, player, weapon_before_morph(was));
}

void act_like_pig(Level& level, Player& player) {
  if (raven::gear_of(level, player).morph_tics % 16 != 0) return;
  const Actor& pig = level.body_of(player);
  if (!(pig.velocity.x + pig.velocity.y) && chance(level, 64)) {
    player.weapon.state = State::SnoutAtk2;
    player.weapon.tics = level.definitions->states[State::SnoutAtk2].tics;
    level.play_from(pig, Sound::PigActive1);
  } else if (chance(level, 48)) {
    level.play_from(pig, chance(level, 128) ? Sound::PigActive1 : Sound::PigActive2);
  }
}

void pig_look(Level& level, Actor& pig) {
  if (!wears_off(level, pig, 10)) look(level, pig);
}

void pig_chase(Level& level, Actor& pig) {
  if (!wears_off(level, pig, 3)) chase(level, pig);
}

void pig_bite(Level& level, Actor& pig) {
  Actor* victim = wears_off(level, pig, 18) ? nullptr : target_in_reach(level, pig);
  if (victim == nullptr) return;
  hurt(level, *victim, {&pig, &pig}, 1 + level.random.roll(2));
  level.play_from(pig, Sound::PigAttack);
}

void pig_squeal(Level& level, Actor& pig) {
  cry_out(level, pig);
  if (pig.z <= pig.floor) pig.climb = 7_fx / 2;
}

}  // namespace mesquite::games::sector::hexen
