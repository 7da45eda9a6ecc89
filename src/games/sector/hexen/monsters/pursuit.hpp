// What Hexen's monsters add to Raven's way of chasing.
#pragma once

#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/motion/walking.hpp"
#include "games/sector/raven/pursuit.hpp"
#include "games/sector/senses/hitscan.hpp"

namespace mesquite::games::sector::hexen {

using raven::advance;
using raven::begins_melee;
using raven::begins_shooting;
using raven::changes_quarry;
using raven::find_victim;
using raven::hit_dice;
using raven::keeps_hunting;
using raven::target_in_reach;

bool has_live_target(const Level& level, const Actor& monster);
bool wants_to_shoot(Level& level, Actor& monster);
void head_for_target(Level& level, Actor& monster);
// At once, rather than an eighth at a time.
void face_heading(Actor& monster);

// Hurts its target by one to eight times `each`, if that is in reach.
bool strike(Level& level, Actor& monster, int each);

// Its active sound, `odds` times in 256.
void mutter(Level& level, const Actor& monster, int odds);

struct Strafing {
  Fixed within;
  int chance = 0;
  Fixed speed;
};
// Now and then it slips to one side of its target for three steps, in which it does not walk.
void strafe(Level& level, Actor& monster, const Strafing& habit);
inline int& strafing_steps(Actor& monster) { return monster.memory[1]; }

}  // namespace mesquite::games::sector::hexen
