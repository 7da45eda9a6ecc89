// Dark bishops dodge in a blur, and fire volleys that weave and seek.
#include "games/sector/hexen/monsters/pursuit.hpp"
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/homing.hpp"
#include "games/sector/hexen/things/launching.hpp"
#include "games/sector/hexen/things/offshoots.hpp"

namespace mesquite::games::sector::hexen {
namespace {

// Shots of a volley, or after-images of a dodge.
int& left_to_make(Actor& bishop) { return bishop.memory[0]; }

}  // namespace

void bishop_bob(Level& /*level*/, Actor& bishop) {
  int& phase = bishop.memory[1];
  bishop.z -= bob_offset(phase) >> 1;
  phase += 4;
  phase &= last_bob_phase;
  bishop.z += bob_offset(phase) >> 1;
}

void bishop_begin_volley(Level& level, Actor& bishop) {
  if (!bishop.target) return;
  level.play_from(bishop, level.info(bishop).attack_sound);
  if (!strike(level, bishop, 4)) left_to_make(bishop) = 4 + level.random.roll(4);
}

void bishop_fire(Level& level, Actor& bishop) {
  if (!bishop.target || left_to_make(bishop) == 0) {
    left_to_make(bishop) = 0;
    set_state(level, bishop, State::BishopWalk1);
    return;
  }
  if (Actor* shot = fire_at_target(level, bishop, Thing::BishopShot)) {
    shot->tracer = bishop.target;
    set_weave(*shot, 0, 16);
  }
  count_down(left_to_make(bishop));
}

void bishop_shot_weave(Level& level, Actor& shot) {
  weave_sideways(level, shot, 2, 2);
  weave_upwards(shot, 2, 1);
}

void bishop_shot_seek(Level& level, Actor& shot) { seek(level, shot, 1_deg * 2, 1_deg * 3); }

void bishop_consider_dodge(Level& level, Actor& bishop) {
  if (!chance(level, 220)) set_state(level, bishop, State::BishopBlur1);
}

void bishop_dodge(Level& level, Actor& bishop) {
  left_to_make(bishop) = 2 + level.random.roll(4);
  Angle side = 90_deg;
  if (!chance(level, 120)) side = chance(level, 126) ? Angle{} : -90_deg;
  thrust(bishop, bishop.angle + side, 11_fx);
  level.play_from(bishop, Sound::BishopBlur);
}

void bishop_blur(Level& level, Actor& bishop) {
  if (count_down(left_to_make(bishop))) {
    bishop.velocity = {};
    set_state(level, bishop, chance(level, 97) ? State::BishopAtk1 : State::BishopWalk1);
  }
  spawn_at(level, Thing::BishopBlur, bishop).angle = bishop.angle;
}

void bishop_flinch(Level& level, Actor& bishop) {
  if (chance(level, 64)) {
    set_state(level, bishop, State::BishopBlur1);
    return;
  }
  const Fixed z = bishop.z + any_spread(level, 11);
  const Fixed y = any_spread(level, 12);
  const Fixed x = any_spread(level, 12);
  spawn(level, Thing::BishopPainBlur, bishop.position + Point{x, y}, z).angle = bishop.angle;
}

void bishop_smoke(Level& level, Actor& bishop) { spawn_at(level, Thing::BishopPuff, bishop, 40_fx).climb = 1_fx / 2; }

}  // namespace mesquite::games::sector::hexen
