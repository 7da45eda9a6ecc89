// The monsters that come in crowds.
#include "games/sector/heretic/monsters/monster_attacks.hpp"
#include "games/sector/heretic/tables/actions.hpp"
#include "games/sector/heretic/things/debris.hpp"
#include "games/sector/raven/projectiles.hpp"

namespace mesquite::games::sector::heretic {
namespace {

struct Drop {
  Thing monster;
  Thing item;
  int rounds;
  int chance;  // Out of 255.
};

constexpr Drop drops[] = {
    {Thing::Golem, Thing::WandCrystal, 3, 84},      {Thing::Nitrogolem, Thing::WandCrystal, 3, 84},
    {Thing::GolemGhost, Thing::WandCrystal, 3, 84}, {Thing::NitrogolemGhost, Thing::WandCrystal, 3, 84},
    {Thing::Warrior, Thing::Arrows, 5, 84},         {Thing::WarriorGhost, Thing::Arrows, 5, 84},
    {Thing::Disciple, Thing::ClawOrb, 10, 84},      {Thing::Disciple, Thing::Tome, 0, 4},
    {Thing::IronLich, Thing::ClawOrb, 10, 84},      {Thing::IronLich, Thing::Ovum, 0, 51},
    {Thing::Weredragon, Thing::Arrows, 10, 84},     {Thing::Sabreclaw, Thing::LesserRunes, 20, 84},
    {Thing::Ophidian, Thing::FlameOrb, 5, 84},      {Thing::Maulotaur, Thing::MysticUrn, 0, 51},
    {Thing::Maulotaur, Thing::FlameOrb, 10, 84},
};

// In a gargoyle's memory, where others keep the blow that killed them.
constexpr int blown_apart = 666;

// From `least`, by a roll of `sides`. False if its target is out of reach.
bool scratch(Level& level, Actor& monster, int least, int sides) {
  Actor* victim = raven::target_in_reach(level, monster);
  if (victim != nullptr) level.rules->damage(level, *victim, {&monster, &monster}, least + level.random.next() % sides);
  return victim != nullptr;
}

void crash_if_down(Level& level, Actor& gargoyle) {
  if (gargoyle.z <= gargoyle.floor) set_state(level, gargoyle, State::ImpCrash1);
}

void spit(Level& level, Actor& ophidian, Thing shot) {
  if (const Actor* target = announce_attack(level, ophidian)) {
    face(level, ophidian, *target);
    fire_at(level, ophidian, *target, shot);
  } else {
    set_state(level, ophidian, State::SnakeWalk1);
  }
}

Sound dying_cry(const Actor& body) {
  // `memory` has the last blow.
  if (body.memory[0] < 10) return Sound::Plrwdth;
  if (body.health > -50) return Sound::Plrdth;
  return body.health > -100 ? Sound::Plrcdth : Sound::Gibdth;
}

}  // namespace

Actor* announce_attack(Level& level, const Actor& monster) {
  if (monster.target) level.play_from(monster, level.info(monster).attack_sound);
  return level.find(monster.target);
}

Actor* strike(Level& level, Actor& monster, int each) {
  Actor* victim = raven::target_in_reach(level, monster);
  if (victim != nullptr) level.rules->damage(level, *victim, {&monster, &monster}, raven::hit_dice(level, each));
  return victim;
}

Actor* fire_at(Level& level, Actor& monster, const Actor& target, Thing type, Fixed height) {
  return raven::send_at(level, raven::spawn_shot(level, monster, type, height), monster, target);
}

void flank(Level& level, Actor& monster, const Actor& middle, Angle apart, Fixed height) {
  for (const Angle angle : {middle.angle - apart, middle.angle + apart})
    raven::send_along(level, raven::spawn_shot(level, monster, middle.type, height), monster, angle, middle.climb);
}

void HereticRules::growl(Level& level, Actor& monster) const {
  const ThingInfo& info = level.info(monster);
  const bool chants = monster.type == Thing::Disciple && level.random.next() < 128;
  level.play({.sound = chants ? info.see_sound : info.active_sound,
              .actor = monster.type == Thing::Dsparil ? ActorId{} : monster.id});
}

void scream(Level& level, Actor& actor) {
  if (actor.type == Thing::ChickenPlayer || actor.type == Thing::Serpent || actor.type == Thing::Maulotaur) {
    level.play_everywhere(level.info(actor).death_sound);
  } else {
    level.play_from(actor, actor.type == Thing::Player ? SoundId(dying_cry(actor)) : level.info(actor).death_sound);
  }
}

void fall(Level& level, Actor& actor) {
  actor.flags.clear(ActorFlag::Solid);
  for (const Drop& drop : drops) {
    if (actor.type != drop.monster || level.random.next() > drop.chance) continue;
    Actor& item = toss(level, spawn_from(level, actor, drop.item, actor.height >> 1), 8, 5_fx, 10);
    item.flags.set(ActorFlag::Dropped);
    item.health = drop.rounds;
  }
}

void missile_hum(Level& level, Actor& actor) {
  if (actor.type == Thing::GreenAxe) level.play_from(actor, Sound::Kgtatk);
  if (actor.type == Thing::NitrogolemShot) level.play_from(actor, Sound::Mumhed);
}

void gargoyle_claw(Level& level, Actor& actor) {
  if (announce_attack(level, actor) != nullptr) scratch(level, actor, 5, 8);
}

void gargoyle_charge(Level& level, Actor& actor) {
  constexpr Fixed speed = 12_fx;
  if (!actor.target || level.random.next() > 64) {
    set_state(level, actor, level.info(actor).see_state);
    return;
  }
  const Actor& target = *announce_attack(level, actor);
  actor.flags.set(ActorFlag::Charging);
  face(level, actor, target);
  actor.velocity = polar(speed, actor.angle);
  actor.climb = climb_to_reach(actor.position, target.position, target.z + (target.height >> 1) - actor.z, speed);
}

void gargoyle_fire(Level& level, Actor& actor) {
  const Actor* target = announce_attack(level, actor);
  if (target != nullptr && !scratch(level, actor, 5, 8)) fire_at(level, actor, *target, Thing::GargoyleShot);
}

void gargoyle_die(Level& level, Actor& actor) {
  actor.flags.clear(ActorFlag::Solid);
  actor.game_flags.set(Trait::Wades);
  crash_if_down(level, actor);
}

void gargoyle_burst(Level& /*level*/, Actor& actor) {
  actor.flags.clear(ActorFlag::Solid);
  actor.flags.set(ActorFlag::NoGravity);
  actor.game_flags.set(Trait::Wades);
  actor.memory[0] = blown_apart;
}

void gargoyle_drop(Level& level, Actor& actor) {
  actor.flags.clear(ActorFlag::NoGravity);
  crash_if_down(level, actor);
}

void gargoyle_shatter(Level& level, Actor& actor) {
  for (const Thing chunk : {Thing::GargoyleChunk1, Thing::GargoyleChunk2})
    toss(level, spawn_from(level, actor, chunk), 10, 9_fx);
  if (actor.memory[0] == blown_apart) set_state(level, actor, State::ImpXcrash1);
}

void golem_punch(Level& level, Actor& actor) {
  if (announce_attack(level, actor) == nullptr) return;
  level.play_from(actor, strike(level, actor, 2) != nullptr ? Sound::Mumat2 : Sound::Mumat1);
}

void nitrogolem_attack(Level& level, Actor& actor) {
  const Actor* target = level.find(actor.target);
  if (target == nullptr || strike(level, actor, 2) != nullptr) return;
  if (Actor* shot = fire_at(level, actor, *target, Thing::NitrogolemShot)) shot->tracer = actor.target;
}

void nitrogolem_shot_seek(Level& level, Actor& actor) { raven::seek(level, actor, byte_angle(10), byte_angle(20)); }

void golem_release_soul(Level& level, Actor& actor) { spawn_from(level, actor, Thing::GolemSoul, 10_fx).climb = 1_fx; }

void warrior_attack(Level& level, Actor& actor) {
  if (strike(level, actor, 3) != nullptr) {
    level.play_from(actor, Sound::Kgtat2);
  } else if (const Actor* target = announce_attack(level, actor)) {
    const bool red = actor.type == Thing::WarriorGhost || level.random.next() < 40;
    fire_at(level, actor, *target, red ? Thing::RedAxe : Thing::GreenAxe, 36_fx);
  }
}

void drip_blood(Level& level, Actor& actor) {
  Actor& drop = spawn(level, Thing::Blood, actor.position + spread_y_first(level, 11), actor.z);
  toss(level, drop, 10, {}).game_flags.set(Trait::LowGravity);
}

void sabreclaw_attack(Level& level, Actor& actor) {
  if (announce_attack(level, actor) != nullptr) scratch(level, actor, 3, 7);
}

void weredragon_attack(Level& level, Actor& actor) {
  const Actor* target = announce_attack(level, actor);
  if (target != nullptr && strike(level, actor, 3) == nullptr) fire_at(level, actor, *target, Thing::WeredragonShot);
}

void weredragon_smoke(Level& level, Actor& actor) {
  if (level.random.next() <= 64) return;
  const Fixed z = actor.z + spread(level, 10);
  spawn(level, Thing::WeredragonSmoke, actor.position + spread_y_first(level, 10), z);
}

void ophidian_attack(Level& level, Actor& actor) { spit(level, actor, Thing::OphidianShot); }
void ophidian_big_attack(Level& level, Actor& actor) { spit(level, actor, Thing::OphidianBigShot); }

void turn_solid(Level& /*level*/, Actor& actor) { actor.flags.clear(ActorFlag::Fuzzy); }

void disciple_appear(Level& level, Actor& actor) {
  face_target(level, actor);
  turn_solid(level, actor);
}

void disciple_fade(Level& level, Actor& actor) {
  face_target(level, actor);
  actor.flags.set(ActorFlag::Fuzzy);
}

void disciple_attack(Level& level, Actor& actor) {
  turn_solid(level, actor);
  const Actor* target = announce_attack(level, actor);
  if (target == nullptr || strike(level, actor, 4) != nullptr) return;
  if (const Actor* shot = fire_at(level, actor, *target, Thing::DiscipleShot)) flank(level, actor, *shot, 45_deg / 8);
}

}  // namespace mesquite::games::sector::heretic
