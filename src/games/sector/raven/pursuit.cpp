#include "games/sector/raven/pursuit.hpp"

#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/motion/walking.hpp"
#include "games/sector/senses/hitscan.hpp"
#include "games/sector/senses/sight.hpp"

namespace mesquite::games::sector::raven {
namespace {

// Only where the dead player can watch.
bool find_monster(Level& level, Actor& monster) {
  constexpr int most_considered = 65;
  const RavenRules& rules = raven_rules(level);
  if (!can_see(level, level.body_of(level.players[player_at(level, 0)]), monster)) return false;
  const Fixed range = rules.feud_range();
  int considered = 0;
  for (const Thinker& thinker : level.thinkers) {
    const Actor* other = level.find(thinker.actor);
    if (other == nullptr || other->removed || !other->has(ActorFlag::CountsAsKill) || other == &monster) continue;
    if (other->health <= 0 || rough_length(monster.position - other->position) > range || level.random.next() < 16)
      continue;
    if (considered++ == most_considered) break;
    if (!can_see(level, monster, *other) || !rules.may_feud(level, monster, *other)) continue;
    monster.target = other->id;
    return true;
  }
  return false;
}

bool overlooks_ghost(Level& level, const Actor& monster, const Actor& ghost) {
  const bool sneaks =
      rough_length(ghost.position - monster.position) > 2 * melee_range && rough_length(ghost.velocity) < 5_fx;
  return sneaks || level.random.next() < 225;
}

}  // namespace

bool RavenRules::walk(Level& level, Actor& monster) const {
  const Step step = take_step(level, monster);
  if (step == Step::Taken && !monster.has(ActorFlag::Floats)) {
    if (monster.z > monster.floor) splash(level, monster);
    monster.z = monster.floor;
  }
  return step != Step::Blocked;
}

bool find_victim(Level& level, Actor& monster, Field field) {
  if (!level.mode.networked && level.players[player_at(level, 0)].health <= 0) return find_monster(level, monster);
  const Player* player = spot_player(level, monster, field);
  if (player == nullptr) return false;
  const Actor& body = level.body_of(*player);
  if (body.has(ActorFlag::Fuzzy) && overlooks_ghost(level, monster, body)) return false;
  monster.target = body.id;
  return true;
}

Actor* target_in_reach(Level& level, const Actor& monster) {
  Actor* target = level.find(monster.target);
  const bool near = target != nullptr && rough_length(target->position - monster.position) < melee_range;
  return near && heights_overlap(monster, *target) && can_see(level, monster, *target) ? target : nullptr;
}

void look(Level& level, Actor& actor) {
  actor.grudge = 0;
  if (!is_roused_by_noise(level, actor) && !find_victim(level, actor, Field::Ahead)) return;
  const ThingInfo& info = level.info(actor);
  level.play({.sound = info.see_sound, .actor = actor.has(Trait::Boss) ? ActorId{} : actor.id});
  set_state(level, actor, info.see_state);
}

void begin_chase(Level& level, Actor& monster) {
  if (monster.reaction_time != 0) count_down(monster.reaction_time);
  if (monster.grudge != 0) count_down(monster.grudge);
  if (level.mode.skill == Skill::Nightmare) monster.tics = std::max(monster.tics - monster.tics / 2, 3);
  turn_towards_heading(monster);
}

bool keeps_hunting(Level& level, Actor& monster) {
  begin_chase(level, monster);
  const Actor* target = level.find(monster.target);
  if (target == nullptr || !target->has(ActorFlag::Shootable)) {
    if (!find_victim(level, monster, Field::AllAround)) set_state(level, monster, level.info(monster).spawn_state);
    return false;
  }
  if (!monster.has(ActorFlag::JustAttacked)) return true;
  monster.flags.clear(ActorFlag::JustAttacked);
  if (level.mode.skill != Skill::Nightmare) choose_heading(level, monster, target->position);
  return false;
}

bool begins_melee(Level& level, Actor& monster, StateId state) {
  if (state == null_state || target_in_reach(level, monster) == nullptr) return false;
  level.play_from(monster, level.info(monster).attack_sound);
  set_state(level, monster, state);
  return true;
}

bool begins_shooting(Level& level, Actor& monster) {
  const StateId state = level.info(monster).missile_state;
  const bool ready = level.mode.skill == Skill::Nightmare || monster.steps_left == 0;
  if (state == null_state || !ready || !decides_to_shoot(level, monster, or_nobody(level.find(monster.target))))
    return false;
  set_state(level, monster, state);
  monster.flags.set(ActorFlag::JustAttacked);
  return true;
}

bool changes_quarry(Level& level, Actor& monster) {
  return level.mode.networked && monster.grudge == 0 &&
         !can_see(level, monster, or_nobody(level.find(monster.target))) &&
         find_victim(level, monster, Field::AllAround);
}

void advance(Level& level, Actor& monster) {
  monster.steps_left = wrapping_subtract(monster.steps_left, 1);
  if (monster.steps_left < 0 || !walk(level, monster))
    choose_heading(level, monster, or_nobody(level.find(monster.target)).position);
}

void chase(Level& level, Actor& actor) {
  const ThingInfo& info = level.info(actor);
  if (!keeps_hunting(level, actor) || begins_melee(level, actor, info.melee_state) || begins_shooting(level, actor) ||
      changes_quarry(level, actor))
    return;
  advance(level, actor);
  if (info.active_sound != no_sound && level.random.next() < 3) raven_rules(level).growl(level, actor);
}

void face_target(Level& level, Actor& actor) { faced_target(level, actor); }

void cry_out(Level& level, Actor& actor) { level.play_from(actor, level.info(actor).pain_sound); }

void retire(Level& /*level*/, Actor& actor) {
  using enum ActorFlag;
  actor.halt();
  actor.z = actor.ceiling + 4_fx;
  actor.flags.clear({Shootable, Floats, Charging, Solid});
  actor.flags.set({Corpse, DropsOffLedges, NoGravity});
  actor.game_flags.clear({Trait::PassesOverActors, Trait::LowGravity});
  actor.player = {};
}

}  // namespace mesquite::games::sector::raven
