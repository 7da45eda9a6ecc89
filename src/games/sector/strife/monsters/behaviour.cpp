#include "games/sector/strife/monsters/behaviour.hpp"

#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/walking.hpp"
#include "games/sector/senses/hunting.hpp"
#include "games/sector/senses/sight.hpp"
#include "games/sector/strife/tables/actions.hpp"
#include "games/sector/strife/things/damage.hpp"
#include "games/sector/strife/things/movement.hpp"
#include "games/sector/strife/things/shooting.hpp"

namespace mesquite::games::sector::strife {
namespace {

using formats::doom::ThingOption;

constexpr int conveyor = 18;

// An ally goes for whomever the player is fighting, or else for any enemy straight ahead.
bool find_enemy(Level& level, Actor& ally) {
  const Actor* foe = level.find(world_of(level).body().target);
  if (foe == nullptr || foe->has(Trait::Ally)) foe = auto_aim(level, ally, ally.angle).target;
  const bool found = foe != nullptr && !foe->has(Trait::Ally);
  ally.target = found ? foe->id : ActorId{};
  return found;
}

bool find_target(Level& level, Actor& actor, Field field) {
  return actor.has(Trait::Ally) ? find_enemy(level, actor) : find_player(level, actor, field);
}

Field field_of(const Actor& actor) { return actor.has(Trait::Vigilant) ? Field::AllAround : Field::Ahead; }

const Actor* heard_by(const Level& level, const Actor& actor) {
  const Actor* heard = level.find(level.sectors[actor.sector].heard);
  return heard != nullptr && heard->has(ActorFlag::Shootable) ? heard : nullptr;
}

bool are_on_one_side(const Actor& a, const Actor& b) { return a.has(Trait::Ally) == b.has(Trait::Ally); }

// In the Front's own base, even the player's shots are taken amiss.
bool is_front_base(const Level& level) { return level.place.map == 3 || level.place.map == 34; }

void give_chase(Level& level, Actor& actor, int grudge) {
  actor.grudge = grudge;
  set_state(level, actor, level.info(actor).see_state);
}

bool answers_alarm(Level& level, Actor& actor) {
  const Actor* heard = heard_by(level, actor);
  if (heard == nullptr) return false;
  if (!are_on_one_side(actor, *heard) || is_front_base(level)) {
    if (!is_roused_by_noise(level, actor)) return false;
    give_chase(level, actor, 10);
    return true;
  }
  if (!find_target(level, actor, field_of(actor))) return false;
  give_chase(level, actor, 0);
  actor.game_flags.set(Trait::WontTalk);
  return true;
}

// It turns back only as a last resort.
void choose_stroll(Level& level, Actor& actor) {
  constexpr int headings = static_cast<int>(Heading::None);
  const int back = actor.heading == Heading::None ? headings : (static_cast<int>(actor.heading) + 4) % headings;
  const auto sets_off = [&](int heading) {
    actor.heading = static_cast<Heading>(heading);
    if (!level.rules->walk(level, actor)) return false;
    actor.steps_left = level.random.next() & 15;
    return true;
  };
  const bool is_whimsical = (level.random.next() & 1) != 0;
  for (int turn = 0; turn < headings; ++turn) {
    const int heading = is_whimsical ? turn : headings - 1 - turn;
    if (heading != back && (!is_whimsical || (level.random.next() & 1) != 0) && sets_off(heading)) return;
  }
  if (!sets_off(back)) actor.heading = Heading::None;
}

bool starts_attack(Level& level, Actor& actor, const Actor& target) {
  const ThingInfo& info = level.info(actor);
  if (info.melee_state != null_state && can_reach(level, actor, target)) {
    level.play_from(actor, info.attack_sound);
    set_state(level, actor, info.melee_state);
    return true;
  }
  if (info.missile_state == null_state || (actor.steps_left != 0 && !level.mode.fast_monsters)) return false;
  if (!feels_like_shooting(level, actor, target)) return false;
  set_state(level, actor, info.missile_state);
  actor.flags.set(ActorFlag::JustAttacked);
  actor.game_flags.set(Trait::WontTalk);
  return true;
}

// Acolytes have four calls to choose from, and peasants four cries.
SoundId varied(Level& level, SoundId sound, SoundId first) {
  return sound >= first && sound.index < first.index + 4 ? SoundId(first.index + level.random.next() % 4) : sound;
}

void call_out(Level& level, const Actor& actor, SoundId sound, bool carries) {
  carries ? level.play_everywhere(sound) : level.play_from(actor, sound);
}

int hesitation(ThingTypeId type, int distance) {
  if (is_among(type, Thing::TanAcolyte, Thing::GoldAcolyte)) distance >>= 4;
  if (type == Thing::ShadowAcolyte || type == Thing::Crusader || type == Thing::Sentinel) distance >>= 1;
  return std::min(distance, type == Thing::Crusader ? 120 : 150);
}

void set_look(Actor& actor, bool shadowy, bool faint) {
  actor.flags.set(ActorFlag::Fuzzy, shadowy);
  actor.game_flags.set(Trait::Faint, faint);
}

}  // namespace

Actor* turn_to_target(Level& level, Actor& actor) {
  Actor* target = level.find(actor.target);
  if (target == nullptr) return nullptr;
  actor.flags.clear(ActorFlag::Ambush);
  actor.angle = bearing(actor.position, target->position) + confusion(level, *target, 22);
  return target;
}

bool can_reach(Level& level, Actor& monster, const Actor& target) {
  return target.z <= monster.z + monster.height * 3 / 2 && can_strike(level, monster, target);
}

bool feels_like_shooting(Level& level, Actor& monster, const Actor& target) {
  const bool provoked = monster.has(ActorFlag::JustHit);
  if ((!provoked && monster.reaction_time != 0) || !can_see(level, monster, target)) return false;
  monster.flags.clear(ActorFlag::JustHit);
  const Fixed point_blank = level.info(monster).melee_state == null_state ? 192_fx : 64_fx;
  const int distance = (rough_length(monster.position - target.position) - point_blank).to_int();
  return provoked || level.random.next() > hesitation(monster.type, distance);
}

// For those who are hostile on sight.
void look(Level& level, Actor& actor) {
  actor.grudge = 0;
  const bool is_ally = actor.has(Trait::Ally);
  if (is_ally && heard_by(level, actor) != nullptr) wander(level, actor);
  if ((is_ally || !is_roused_by_noise(level, actor)) && !find_target(level, actor, field_of(actor))) return;
  call_out(level, actor, level.info(actor).see_sound, actor.type == Thing::Inquisitor);
  give_chase(level, actor, 20);
}

// For those who wait for an alarm. Their first state is followed by two glances and a stroll.
void loiter(Level& level, Actor& actor) {
  actor.grudge = 0;
  if (answers_alarm(level, actor)) return;
  const StateId standing = level.info(actor).spawn_state;
  if (level.random.next() < 30) set_state(level, actor, after(standing, 1 + (level.random.next() & 1)));
  if (!actor.has(Trait::StandsStill) && level.random.next() < 40) set_state(level, actor, after(standing, 3));
}

// For machines that have no eyes.
void listen(Level& level, Actor& actor) {
  actor.grudge = 0;
  const Actor* heard = heard_by(level, actor);
  if (heard == nullptr || are_on_one_side(actor, *heard) || !is_roused_by_noise(level, actor)) return;
  level.play_from(actor, level.info(actor).see_sound);
  give_chase(level, actor, 10);
}

void wander(Level& level, Actor& actor) {
  if (actor.has(Trait::StandsStill)) return;
  if (actor.reaction_time != 0) {
    count_down(actor.reaction_time);
    return;
  }
  turn_towards_heading(actor);
  actor.steps_left = wrapping_subtract(actor.steps_left, 1);
  if (actor.steps_left >= 0 && level.rules->walk(level, actor)) return;
  choose_stroll(level, actor);
  actor.steps_left = wrapping_add(actor.steps_left, 5);
}

void chase(Level& level, Actor& actor) {
  if (actor.reaction_time != 0) count_down(actor.reaction_time);
  const Actor* target = level.find(actor.target);
  if (actor.grudge != 0) actor.grudge = target != nullptr ? wrapping_subtract(actor.grudge, 1) : 0;
  turn_towards_heading(actor);
  const ThingInfo& info = level.info(actor);
  if (target == nullptr || !target->has(ActorFlag::Shootable)) {
    if (!find_target(level, actor, Field::AllAround)) set_state(level, actor, info.spawn_state);
    return;
  }
  if (actor.has(ActorFlag::JustAttacked)) {
    actor.flags.clear(ActorFlag::JustAttacked);
    if (!level.mode.fast_monsters) choose_heading(level, actor, target->position);
    return;
  }
  if (starts_attack(level, actor, *target)) return;
  actor.steps_left = wrapping_subtract(actor.steps_left, 1);
  if (actor.steps_left < 0 || !level.rules->walk(level, actor)) choose_heading(level, actor, target->position);
  if (info.active_sound != no_sound && level.random.next() < 38)
    level.play_from(actor, varied(level, info.active_sound, Sound::Agrac1));
}

void inquisitor_chase(Level& level, Actor& actor) {
  level.play_from(actor, Sound::Inqact);
  chase(level, actor);
}

void stalker_chase(Level& level, Actor& actor) {
  level.play_from(actor, Sound::Spdwlk);
  chase(level, actor);
}

void face_target(Level& level, Actor& actor) { turn_to_target(level, actor); }

// The grudge, which chasing counts down, times each nudge.
void hover(Level& level, Actor& actor) {
  if (actor.grudge != 0 || actor.has(ActorFlag::ChangingHeight)) return;
  const Fixed goal = std::min(actor.floor + 96_fx, actor.ceiling - level.info(actor).height - 16_fx);
  actor.climb += goal >= actor.z ? 1_fx : -1_fx;
  actor.grudge = goal == actor.z ? 4 : 8;
}

// A stalker is weightless while it clings to the ceiling.
void stalker_settle(Level& level, Actor& actor) {
  set_state(level, actor, actor.has(ActorFlag::NoGravity) ? State::StalkerHang : State::StalkerStand);
}

void stalker_decide(Level& level, Actor& actor) {
  if (!actor.has(ActorFlag::NoGravity)) {
    set_state(level, actor, State::StalkerWalk1);
  } else if (actor.z < actor.ceiling - level.info(actor).height) {
    set_state(level, actor, State::StalkerDrop1);
  }
}

void stalker_drop(Level& /*level*/, Actor& actor) { actor.flags.clear(ActorFlag::NoGravity); }

void turn_solid(Level& /*level*/, Actor& actor) { set_look(actor, false, false); }
void turn_shadowy(Level& /*level*/, Actor& actor) { set_look(actor, true, false); }
void turn_faint(Level& /*level*/, Actor& actor) { set_look(actor, true, true); }

void take_mapped_look(Level& /*level*/, Actor& actor) {
  if (actor.spawn_point.options.has(ThingOption{0x100})) actor.flags.set(ActorFlag::Fuzzy);
  if (actor.spawn_point.options.has(ThingOption{0x200})) actor.game_flags.set(Trait::Faint);
}

void idle_sound(Level& level, Actor& actor) {
  if (level.time % 8 == 0) level.play_from(actor, level.info(actor).active_sound);
}

void cry_out(Level& level, Actor& actor) {
  level.play_from(actor, varied(level, level.info(actor).pain_sound, Sound::Pespna));
}

void scream(Level& level, Actor& actor) {
  call_out(level, actor, level.info(actor).death_sound, actor.type == Thing::Entity || actor.type == Thing::Inquisitor);
}

void player_scream(Level& level, Actor& actor) {
  level.play_from(actor, actor.health < -50 ? Sound::Plxdth : Sound::Pldeth);
}

void squelch(Level& level, Actor& actor) {
  const SoundId own = actor.has(ActorFlag::NoBlood) ? level.info(actor).death_sound : no_sound;
  level.play_from(actor, own != no_sound ? own : Sound::Slop);
}

void fall(Level& /*level*/, Actor& actor) {
  actor.game_flags.set(Trait::WontTalk);
  actor.flags.clear({ActorFlag::Solid, ActorFlag::NoGravity, ActorFlag::Fuzzy});
}

// The badly wounded die of it in the end, and so do those who have burnt.
void bleed(Level& level, Actor& actor) {
  actor.game_flags.set(Trait::WontTalk);
  if (level.random.next() % 5 == 0) {
    cry_out(level, actor);
    actor.health = wrapping_subtract(actor.health, 1);
  }
  if (actor.health <= 0) kill(world_of(level), actor);
}

// Any floor but a conveyor's is the end of the line.
void ride_conveyor(Level& level, Actor& actor) {
  const Sector& sector = level.sectors[actor.sector];
  if (actor.z != sector.floor) return;
  if (sector.special == conveyor) drift(level, actor);
  if (sector.special <= 15) level.rules->damage(level, actor, {}, 999);
}

}  // namespace mesquite::games::sector::strife
