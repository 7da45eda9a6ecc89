#include "games/sector/heretic/things/chickens.hpp"

#include "games/sector/heretic/player/possessions.hpp"
#include "games/sector/heretic/player/weapon_handling.hpp"
#include "games/sector/heretic/tables/actions.hpp"
#include "games/sector/heretic/things/debris.hpp"
#include "games/sector/motion/teleport.hpp"
#include "games/sector/raven/momentum.hpp"
#include "games/sector/raven/player_parts.hpp"
#include "games/sector/senses/path.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector::heretic {
namespace {

constexpr int chicken_tics = 40 * tics_per_second;

// Returns it as it was.
Actor vacate(Level& level, Actor& body) {
  rouse(level, body);
  const Actor before = body;
  set_state(level, body, State::Freetargmobj);
  return before;
}

Actor& replace(Level& level, const Actor& before, ThingTypeId type) {
  Actor& body = spawn_from(level, before, type);
  body.angle = before.angle;
  return body;
}

// Null if there is no room for it.
Actor* try_replacing(Level& level, const Actor& before, ThingTypeId type) {
  Actor& body = replace(level, before, type);
  if (raven::fits(level, body)) return &body;
  remove(level, body);
  return nullptr;
}

Actor& stay_chicken(Level& level, const Actor& before) {
  Actor& chicken = replace(level, before, before.type);
  chicken.flags = before.flags;
  chicken.health = before.health;
  chicken.memory = before.memory;
  return chicken;
}

// A chicken's memory is the tics that it has left, and its true type. True if it is itself again.
bool changes_back(Level& level, Actor& chicken, int tics) {
  chicken.memory[0] = wrapping_subtract(chicken.memory[0], tics);
  const ThingTypeId type(chicken.memory[1]);
  if (chicken.memory[0] > 0 || !level.definitions->things.holds(type)) return false;
  const Actor before = vacate(level, chicken);
  if (Actor* monster = try_replacing(level, before, type)) {
    monster->target = before.target;
    spawn_fog(level, before.position, before.z);
    return true;
  }
  Actor& again = stay_chicken(level, before);
  again.target = before.target;
  again.memory[0] = 5 * tics_per_second;
  return false;
}

}  // namespace

bool morph_monster(Level& level, Actor& monster) {
  constexpr std::array<ThingTypeId, 6> immune{Thing::Pod,       Thing::Chicken, Thing::IronLich,
                                              Thing::Maulotaur, Thing::Serpent, Thing::Dsparil};
  if (std::ranges::count(immune, monster.type) != 0) return false;
  const Actor before = vacate(level, monster);
  spawn_fog(level, before.position, before.z);
  Actor& chicken = replace(level, before, Thing::Chicken);
  chicken.memory = {chicken_tics + level.random.next(), before.type.index};
  chicken.flags.set(ActorFlag::Fuzzy, before.has(ActorFlag::Fuzzy));
  chicken.target = before.target;
  return true;
}

bool morph_player(Level& level, Player& player) {
  int& tics_left = gear_of(level, player).morph_tics;
  if (tics_left != 0) {
    // A second egg makes a super chicken.
    if (tics_left < chicken_tics - tics_per_second && !has_tome(player)) give_power(level, player, Power::Tome);
    return false;
  }
  if (player.powers[Power::Invulnerability] != 0) return false;
  const Actor before = vacate(level, level.body_of(player));
  spawn_fog(level, before.position, before.z);
  Actor& chicken = replace(level, before, Thing::ChickenPlayer);
  chicken.memory[0] = player.ready_weapon.index;
  chicken.game_flags.set(Trait::Flying, before.has(Trait::Flying));
  raven::inhabit(level, player, chicken, chicken_health);
  player.armour = player.armour_class = player.powers[Power::Invisibility] = player.powers[Power::Tome] = 0;
  tics_left = chicken_tics;
  show_beak(level, player);
  return true;
}

bool unmorph_player(Level& level, Player& player) {
  int& tics_left = gear_of(level, player).morph_tics;
  const Actor before = vacate(level, level.body_of(player));
  Actor* body = try_replacing(level, before, Thing::Player);
  if (body == nullptr) {
    Actor& chicken = stay_chicken(level, before);
    chicken.game_flags = before.game_flags;
    chicken.foot_clip = before.foot_clip;
    raven::inhabit(level, player, chicken, player.health);
    tics_left = 2 * tics_per_second;
    return false;
  }
  raven::inhabit(level, player, *body, full_health);
  body->flags.bits |= std::uint32_t{body->player.index} << colour_shift;
  body->reaction_time = dazed_tics;
  if (before.has(Trait::Flying)) raven::start_flying(*body);
  tics_left = player.powers[Power::Tome] = 0;
  spawn_fog(level, end_of_ray(before.position, before.angle, 20_fx), before.z);

  player.ready_weapon = weapon_put_by(before);
  player.pending_weapon = {};
  player.weapon.y = lowered_y;
  set_state(level, player, player.weapon, ready_weapon(level, player).raise_state);
  return true;
}

WeaponId weapon_put_by(const Actor& chicken) {
  const int number = chicken.memory[0];
  return number > 0 && number < static_cast<int>(Weapon::Beak) ? WeaponId(number) : Weapon::Staff;
}

void fidget(Level& level, Player& player) {
  if (player.health > 0) player.weapon.y = raised_y + Fixed::from_int(wielding_of(level, player).peck) / 2;
  if (gear_of(level, player).morph_tics % 16 != 0) return;
  Actor& body = level.body_of(player);
  if (!(body.velocity.x + body.velocity.y) && level.random.next() < 160) body.angle = scattered(level, body.angle, 19);
  if (body.z <= body.floor && level.random.next() < 32) {
    body.climb += 1_fx;
    set_state(level, body, State::ChicplayPain);
  } else if (level.random.next() < 48) {
    level.play_from(body, Sound::Chicact);
  }
}

void chicken_look(Level& level, Actor& actor) {
  if (!changes_back(level, actor, 10)) look(level, actor);
}

void chicken_chase(Level& level, Actor& actor) {
  if (!changes_back(level, actor, 3)) chase(level, actor);
}

void chicken_pain(Level& level, Actor& actor) {
  if (!changes_back(level, actor, 10)) cry_out(level, actor);
}

void chicken_attack(Level& level, Actor& actor) {
  if (changes_back(level, actor, 18)) return;
  if (Actor* victim = raven::target_in_reach(level, actor))
    level.rules->damage(level, *victim, {&actor, &actor}, level.random.roll(2));
}

void shed_feathers(Level& level, Actor& actor) {
  const int draw = level.random.next();
  const int count = actor.health <= 0 ? 5 + (draw & 3) : draw < 32 ? 2 : 1;
  for (int shed = 0; shed < count; ++shed) {
    Actor& feather = toss(level, spawn_from(level, actor, Thing::Feather, 20_fx), 8, 1_fx, 9);
    feather.target = actor.id;
    set_state(level, feather, StateId(static_cast<int>(State::Feather1) + (level.random.next() & 7)));
  }
}

}  // namespace mesquite::games::sector::heretic
