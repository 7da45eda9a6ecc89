#include "games/sector/hexen/monsters/pursuit.hpp"

#include "games/sector/hexen/things/damage.hpp"

namespace mesquite::games::sector::hexen {

bool has_live_target(const Level& level, const Actor& monster) {
  return or_nobody(level.find(monster.target)).has(ActorFlag::Shootable);
}

bool wants_to_shoot(Level& level, Actor& monster) {
  return monster.target && decides_to_shoot(level, monster, level.actors[monster.target]);
}

void head_for_target(Level& level, Actor& monster) {
  choose_heading(level, monster, or_nobody(level.find(monster.target)).position);
}

void face_heading(Actor& monster) {
  if (monster.heading != Heading::None) monster.angle = 45_deg * static_cast<int>(monster.heading);
}

bool strike(Level& level, Actor& monster, int each) {
  Actor* victim = target_in_reach(level, monster);
  if (victim != nullptr) hurt(level, *victim, {&monster, &monster}, hit_dice(level, each));
  return victim != nullptr;
}

void mutter(Level& level, const Actor& monster, int odds) {
  const SoundId sound = level.info(monster).active_sound;
  if (sound != no_sound && chance(level, odds)) level.play_from(monster, sound);
}

void strafe(Level& level, Actor& monster, const Strafing& habit) {
  int& steps = strafing_steps(monster);
  if (steps > 0) {
    --steps;
    return;
  }
  monster.velocity = {};
  const Point goal = level.actors[monster.target].position;
  if (rough_length(monster.position - goal) >= habit.within || !chance(level, habit.chance)) return;
  monster.velocity = polar(habit.speed, bearing(monster.position, goal) + (chance(level, 128) ? 90_deg : -90_deg));
  steps = 3;
}

}  // namespace mesquite::games::sector::hexen
