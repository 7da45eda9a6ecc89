// Stalkers swim unseen, keep to their own liquid, and can be hurt only while they are up.
#include "games/sector/hexen/monsters/pursuit.hpp"
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/floors.hpp"
#include "games/sector/hexen/things/launching.hpp"
#include "games/sector/hexen/things/offshoots.hpp"

namespace mesquite::games::sector::hexen {
namespace {

bool is_leader(const Actor& stalker) { return stalker.type == Thing::StalkerLeader; }

bool is_nearly_in_reach(Level& level, const Actor& stalker) {
  const Actor& target = level.actors[stalker.target];
  const Fixed distance = rough_length(target.position - stalker.position);
  return distance >= melee_range && distance < 2 * melee_range && heights_overlap(stalker, target) &&
         can_see(level, stalker, target);
}

}  // namespace

void stalker_swim(Level& level, Actor& stalker) {
  if (!keeps_hunting(level, stalker) || begins_melee(level, stalker, level.info(stalker).melee_state) ||
      changes_quarry(level, stalker))
    return;
  const Point from = stalker.position;
  const scene::FlatId liquid = level.sectors[stalker.sector].floor_flat;
  advance(level, stalker);
  if (level.sectors[stalker.sector].floor_flat != liquid) {
    try_move(level, stalker, from);
    head_for_target(level, stalker);
  }
  mutter(level, stalker, 3);
}

void stalker_wade(Level& level, Actor& stalker) {
  if (keeps_hunting(level, stalker) && !begins_melee(level, stalker, State::StalkerAtk1) &&
      !changes_quarry(level, stalker))
    advance(level, stalker);
}

void stalker_consider_rising(Level& level, Actor& stalker) {
  if (!chance(level, is_leader(stalker) ? 31 : 4)) return;
  const bool rises_anyway = is_leader(stalker) && chance(level, 40);
  if (!rises_anyway && target_in_reach(level, stalker) != nullptr) return;
  if (rises_anyway || (is_leader(stalker) && chance(level, 128))) {
    set_state(level, stalker, State::StalkerSurface1);
  } else {
    set_state(level, stalker, State::StalkerHump1);
    level.play_from(stalker, Sound::SerpentActive);
  }
}

void stalker_show(Level& /*level*/, Actor& stalker) {
  stalker.game_flags.clear(Trait::Hidden);
  stalker.foot_clip = 24_fx;
}

void stalker_hide(Level& /*level*/, Actor& stalker) {
  stalker.game_flags.set(Trait::Hidden);
  stalker.foot_clip = {};
}

void stalker_raise_hump(Level& /*level*/, Actor& stalker) { stalker.foot_clip -= 4_fx; }
void stalker_lower_hump(Level& /*level*/, Actor& stalker) { stalker.foot_clip += 4_fx; }
void stalker_roar(Level& level, Actor& stalker) { level.play_from(stalker, Sound::SerpentBirth); }
void stalker_gurgle(Level& level, Actor& stalker) { level.play_from(stalker, Sound::SerpentActive); }

void stalker_consider_attack(Level& level, Actor& stalker) {
  if (!stalker.target) return;
  if (target_in_reach(level, stalker) != nullptr) {
    set_state(level, stalker, chance(level, 32) ? State::StalkerWalk1 : State::StalkerAtk1);
  } else if (is_leader(stalker)) {
    set_state(level, stalker, State::StalkerAtk1);
  } else if (is_nearly_in_reach(level, stalker)) {
    set_state(level, stalker, State::StalkerWalk1);
  }
}

void stalker_choose_attack(Level& level, Actor& stalker) {
  if (is_leader(stalker) && stalker.target && target_in_reach(level, stalker) == nullptr)
    set_state(level, stalker, State::StalkerMissile1);
}

void stalker_claw(Level& level, Actor& stalker) {
  if (!stalker.target) return;
  if (strike(level, stalker, 5)) level.play_from(stalker, Sound::SerpentMeleeHit);
  if (chance(level, 96)) stalker_consider_attack(level, stalker);
}

void stalker_spit(Level& level, Actor& stalker) { fire_at_target(level, stalker, Thing::StalkerShot); }
void stalker_lose_head(Level& level, Actor& stalker) { spawn_at(level, Thing::StalkerHead, stalker, 45_fx); }

void stalker_head_land(Level& level, Actor& head) {
  if (head.z > head.floor) return;
  const bool sinks = is_liquid(terrain_under(level, head));
  if (sinks) splash(level, head);
  set_state(level, head, sinks ? State::Null : State::StalkerHeadX1);
}

void stalker_leave_gibs(Level& level, Actor& stalker) {
  for (int index = 0; index < 3; ++index) {
    const Point position = anywhere_near(level, stalker.position, 12);
    Actor& gib = spawn(level, nth(Thing::StalkerGib1, index), position, stalker.floor + 1_fx);
    gib.velocity = {any_about_zero(level, 6), any_about_zero(level, 6)};
    gib.foot_clip = 6_fx;
  }
}

void gib_float(Level& /*level*/, Actor& gib) { gib.foot_clip -= 1_fx; }
void gib_linger(Level& level, Actor& gib) { gib.tics -= level.random.next() >> 2; }
void gib_sink(Level& /*level*/, Actor& gib) { gib.foot_clip += 1_fx; }

}  // namespace mesquite::games::sector::hexen
