// Small ways to make one thing come out of another. Each draws its random numbers in the order that demos need.
#pragma once

#include "games/sector/heretic/heretic_level.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/missiles.hpp"

namespace mesquite::games::sector::heretic {

// Heretic's degree is a 256th of a circle.
constexpr Angle byte_angle(int steps) { return Angle::from_signed(1 << 24) * steps; }

inline Fixed spread(Level& level, int shift) { return {level.random.spread() << shift}; }
inline Angle scattered(Level& level, Angle angle, int shift = 18) {
  return angle + Angle::from_signed(level.random.spread() << shift);
}

// A braced list is evaluated in order.
inline Point spread_x_first(Level& level, int shift) { return {spread(level, shift), spread(level, shift)}; }
inline Point spread_y_first(Level& level, int shift) {
  const Point drawn = spread_x_first(level, shift);
  return {drawn.y, drawn.x};
}

inline Actor& spawn_from(Level& level, const Actor& source, ThingTypeId type, Fixed height = {}) {
  return spawn(level, type, source.position, source.z + height);
}

// Sideways by chance, and upwards at `climb`, plus a little by chance if `climb_shift` is given.
inline Actor& toss(Level& level, Actor& piece, int shift, Fixed climb, int climb_shift = 0) {
  piece.velocity = spread_x_first(level, shift);
  piece.climb = climb;
  if (climb_shift != 0) piece.climb += {level.random.next() << climb_shift};
  return piece;
}

// Eight missiles, on behalf of whoever fired `source`.
inline void burst_into_ring(Level& level, const Actor& source, ThingTypeId type, Fixed climb = {}) {
  for (int eighth = 0; eighth < 8; ++eighth) {
    Actor& shard = spawn_from(level, source, type);
    shard.target = source.target;
    set_course(level, shard, 45_deg * eighth);
    shard.climb = climb;
    leave_muzzle(level, shard);
  }
}

// Three times in four, if it bleeds.
inline void splatter(Level& level, const Actor& victim, Point position, Fixed z) {
  if (victim.has(ActorFlag::NoBlood) || level.random.next() >= 192) return;
  toss(level, spawn(level, Thing::BloodSplatter, position, z), 9, 2_fx).target = victim.id;
}

}  // namespace mesquite::games::sector::heretic
