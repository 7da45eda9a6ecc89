// Bullets, missiles and blasts.
#pragma once

#include "games/sector/level.hpp"
#include "games/sector/senses/hitscan.hpp"

namespace mesquite::games::sector::strife {

// A shot of this range is a mauler's, and disintegrates what it kills.
inline constexpr Fixed mauler_range = 2112_fx;
inline constexpr Fixed punch_range = 80_fx;

// At most half a turn either way with a shift of 23, and half that for each less.
inline Angle scatter(Level& level, int shift) { return Angle::from_signed(level.random.spread() << shift); }
// How far an aim at this target strays, if it is hard to see.
Angle confusion(Level& level, const Actor& target, int shift);

// Where the player looks. Level for anyone else.
Fixed slope_of_gaze(const Level& level, const Actor& shooter);
// These follow the gaze when there is no target. The second makes what it finds the shooter's target, which is how
// allies learn whom the player is fighting.
Aim aim_ahead(Level& level, const Actor& shooter, Angle angle, Fixed range);
AutoAim pick_target(Level& level, Actor& shooter);

void shoot(Level& level, Actor& shooter, const Shot& shot);

// Where a bullet or a blow meets a wall, and behind a rocket.
void spawn_dust(Level& level, Point position, Fixed z);

// Each missile may already have exploded.
Actor& launch_towards(Level& level, Actor& shooter, const Actor& target, ThingTypeId type);
// The way that the shooter faces, but climbing to the target's height.
Actor& launch_ahead(Level& level, Actor& shooter, const Actor& target, ThingTypeId type);
Actor& launch_from_hand(Level& level, Actor& shooter, ThingTypeId type);
// Silently, from the feet.
Actor& lob(Level& level, Actor& shooter, ThingTypeId type);

// It also breaks glass to the north, south, east and west.
void blast_around(Level& level, Actor& centre, Actor* culprit, int damage);

}  // namespace mesquite::games::sector::strife
