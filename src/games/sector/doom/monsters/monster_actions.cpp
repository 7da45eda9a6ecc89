// What every monster does: waiting, chasing, crying out and dying.
#include <span>

#include "games/sector/doom/doom_rules.hpp"
#include "games/sector/doom/tables/actions.hpp"
#include "games/sector/doom/tables/names.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/missiles.hpp"
#include "games/sector/motion/walking.hpp"
#include "games/sector/senses/hunting.hpp"
#include "games/sector/senses/sight.hpp"

namespace mesquite::games::sector::doom {
namespace {

struct Variants {
  SoundId first;
  int count = 0;
};

constexpr std::array<Variants, 2> greetings{{{Sound::Posit1, 3}, {Sound::Bgsit1, 2}}};
constexpr std::array<Variants, 2> death_cries{{{Sound::Podth1, 3}, {Sound::Bgdth1, 2}}};

// The choice between alike sounds draws on the game's random numbers, so it cannot be left to the view.
void call_out(Level& level, const Actor& actor, SoundId sound, std::span<const Variants> variants) {
  for (const auto& [first, count] : variants) {
    if (sound.index >= first.index && sound.index < first.index + count)
      sound = SoundId(first.index + level.random.next() % count);
  }
  if (level.info(actor).is_boss) {
    level.play_everywhere(sound);
  } else {
    level.play_from(actor, sound);
  }
}

bool starts_attack(Level& level, Actor& actor, const Actor& target) {
  const ThingInfo& info = level.info(actor);
  if (info.melee_state != null_state && can_strike(level, actor, target)) {
    level.play_from(actor, info.attack_sound);
    set_state(level, actor, info.melee_state);
    return true;
  }
  const bool ready = level.mode.fast_monsters || actor.steps_left == 0;
  if (info.missile_state == null_state || !ready || !decides_to_shoot(level, actor, target)) return false;
  set_state(level, actor, info.missile_state);
  actor.flags.set(ActorFlag::JustAttacked);
  return true;
}

bool turns_to_another_player(Level& level, Actor& actor, const Actor& target) {
  return level.mode.networked && actor.grudge == 0 && !can_see(level, actor, target) &&
         find_player(level, actor, Field::AllAround);
}

void press_on(Level& level, Actor& actor) {
  actor.steps_left = wrapping_subtract(actor.steps_left, 1);
  if (actor.steps_left < 0 || !walk(level, actor)) {
    // The step may have changed its mind, by way of a crusher or a teleport.
    if (const Actor* target = level.find(actor.target)) choose_heading(level, actor, target->position);
  }
  const SoundId growl = level.info(actor).active_sound;
  if (growl != no_sound && level.random.next() < 3) level.play_from(actor, growl);
}

void chase_noisily(Level& level, Actor& actor, Sound footfall) {
  level.play_from(actor, footfall);
  chase(level, actor);
}

}  // namespace

void look(Level& level, Actor& actor) {
  actor.grudge = 0;
  if (!is_roused_by_noise(level, actor) && !find_player(level, actor, Field::Ahead)) return;
  call_out(level, actor, level.info(actor).see_sound, greetings);
  set_state(level, actor, level.info(actor).see_state);
}

void chase(Level& level, Actor& actor) {
  const Actor* target = level.find(actor.target);
  if (actor.reaction_time != 0) count_down(actor.reaction_time);
  if (actor.grudge != 0)
    actor.grudge = target != nullptr && target->health > 0 ? wrapping_subtract(actor.grudge, 1) : 0;
  turn_towards_heading(actor);

  if (target == nullptr || !target->has(ActorFlag::Shootable)) {
    if (!find_player(level, actor, Field::AllAround)) set_state(level, actor, level.info(actor).spawn_state);
  } else if (actor.has(ActorFlag::JustAttacked)) {
    actor.flags.clear(ActorFlag::JustAttacked);
    if (!level.mode.fast_monsters) choose_heading(level, actor, target->position);
  } else if (!starts_attack(level, actor, *target) && !turns_to_another_player(level, actor, *target)) {
    press_on(level, actor);
  }
}

void chase_on_hooves(Level& level, Actor& actor) { chase_noisily(level, actor, Sound::Hoof); }
void chase_on_metal(Level& level, Actor& actor) { chase_noisily(level, actor, Sound::Metal); }
void chase_on_servos(Level& level, Actor& actor) { chase_noisily(level, actor, Sound::Bspwlk); }

void face_target(Level& level, Actor& actor) { faced_target(level, actor); }

void cry_out(Level& level, Actor& actor) { level.play_from(actor, level.info(actor).pain_sound); }
void scream(Level& level, Actor& actor) { call_out(level, actor, level.info(actor).death_sound, death_cries); }
void squelch(Level& level, Actor& actor) { level.play_from(actor, Sound::Slop); }

void player_scream(Level& level, Actor& actor) {
  level.play_from(actor, is_doom2(level) && actor.health < -50 ? Sound::Pdiehi : Sound::Pldeth);
}

void fall(Level& /*level*/, Actor& actor) { actor.flags.clear(ActorFlag::Solid); }
void explode(Level& level, Actor& actor) { blast(level, actor, level.find(actor.target), 128); }

}  // namespace mesquite::games::sector::doom
