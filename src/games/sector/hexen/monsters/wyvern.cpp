// The death wyvern flies a course of map spots. Each spot's arguments are the tids of those that may follow it.

#include "games/sector/hexen/monsters/pursuit.hpp"
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/homing.hpp"
#include "games/sector/hexen/things/launching.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/hexen/world/tids.hpp"

namespace mesquite::games::sector::hexen {
namespace {

constexpr Angle bite_arc = 45_deg / 2;

ActorId first_with_tid(Level& level, int tid) {
  int position = -1;
  const Actor* spot = next_with_tid(level, tid, position);
  return spot != nullptr ? spot->id : ActorId{};
}

Angle off_course(const Actor& wyvern, const Actor& other) {
  return size_of(wyvern.angle - bearing(wyvern.position, other.position));
}

void attack_waypoint(Level& level, Actor& wyvern) {
  const ActorId quarry = std::exchange(wyvern.target, wyvern.tracer);
  if (strike(level, wyvern, 10)) {
    level.play_from(wyvern, Sound::DragonAttack);
  } else if (chance(level, 128) && wants_to_shoot(level, wyvern)) {
    wyvern_fire(level, wyvern);
    level.play_from(wyvern, Sound::DragonAttack);
  }
  wyvern.target = quarry;
}

void turn_for_quarry(Level& level, Actor& wyvern, const Actor& junction) {
  const Angle wanted = bearing(wyvern.position, level.actors[wyvern.target].position);
  Angle least{0xffffffff};
  for (const int tid : junction.args) {
    const Actor* spot = tid != 0 ? level.find(first_with_tid(level, tid)) : nullptr;
    if (spot == nullptr) continue;
    const Angle off = size_of(bearing(wyvern.position, spot->position) - wanted);
    if (off >= least) continue;
    least = off;
    wyvern.tracer = spot->id;
  }
}

void turn_at_random(Level& level, Actor& wyvern, const Actor& junction) {
  if (junction.args == Arguments{}) return;
  int tid = 0;
  while (tid == 0) tid = junction.args[(level.random.next() >> 2) % 5];
  wyvern.tracer = first_with_tid(level, tid);
}

void follow_course(Level& level, Actor& wyvern) {
  const Actor* spot = level.find(wyvern.tracer);
  if (spot == nullptr) return;
  steer(level, wyvern, *spot, 1_deg * 4, 1_deg * 8);
  const Fixed speed{level.info(wyvern).speed};
  if (!heights_overlap(wyvern, *spot))
    wyvern.climb = climb_to_reach(wyvern.position, spot->position, spot->z - wyvern.z, speed);
  const bool arriving = rough_length(spot->position - wyvern.position) < 4 * speed;
  if (spot->has(ActorFlag::Shootable) && chance(level, 64) && off_course(wyvern, *spot) < bite_arc)
    attack_waypoint(level, wyvern);
  if (!arriving) return;
  if (wyvern.target && chance(level, 200)) {
    turn_for_quarry(level, wyvern, *spot);
  } else {
    turn_at_random(level, wyvern, *spot);
  }
}

}  // namespace

// Its first spot is whatever shares its tid.
void wyvern_take_off(Level& level, Actor& wyvern) {
  int position = -1;
  while (const Actor* spot = next_with_tid(level, wyvern.tid, position)) {
    if (spot == &wyvern) continue;
    wyvern.tracer = spot->id;
    delist(level, wyvern);
    return;
  }
  wyvern.tracer = {};
  set_state(level, wyvern, level.info(wyvern).spawn_state);
}

void wyvern_fly(Level& level, Actor& wyvern) {
  follow_course(level, wyvern);
  const Actor* quarry = level.find(wyvern.target);
  if (quarry == nullptr) {
    find_victim(level, wyvern, Field::AllAround);
    return;
  }
  if (!quarry->has(ActorFlag::Shootable)) {
    wyvern.target = {};
    return;
  }
  const Angle off = off_course(wyvern, *quarry);
  if (off >= bite_arc || !strike(level, wyvern, 8)) {
    if (off > 1_deg * 20) return;
    set_state(level, wyvern, level.info(wyvern).missile_state);
  }
  level.play_from(wyvern, Sound::DragonAttack);
}

void wyvern_flap(Level& level, Actor& wyvern) {
  wyvern_fly(level, wyvern);
  level.play_from(wyvern, chance(level, 240) ? Sound::DragonWingflap : Sound::DragonActive);
}

void wyvern_fire(Level& level, Actor& wyvern) { fire_at_target(level, wyvern, Thing::WyvernShot); }

void wyvern_shot_scatter(Level& level, Actor& shot) {
  const int delay = 16 + (level.random.next() >> 3);
  for (int left = level.random.roll(4); left > 0; --left) {
    Actor& blast = spawn_around(level, Thing::WyvernBlast, shot, 14, 12);
    blast.tics = delay + (level.random.next() & 3) * left * 2;
    blast.target = shot.target;
  }
}

void wyvern_pain(Level& level, Actor& wyvern) {
  cry_out(level, wyvern);
  if (!wyvern.tracer) set_state(level, wyvern, State::WyvernInit);
}

void wyvern_crash(Level& level, Actor& wyvern) {
  if (wyvern.z <= wyvern.floor) set_state(level, wyvern, State::WyvernCrash1);
}

}  // namespace mesquite::games::sector::hexen
