// Momentum, friction and gravity.
#pragma once

#include <algorithm>

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

inline constexpr Fixed gravity = 1_fx;
inline constexpr Fixed friction{0xe800};

// Either may remove the actor.
void move_across(Level& level, Actor& actor);
void move_vertically(Level& level, Actor& actor);

// The rest are their parts, for a game that puts them together in its own way.

// Limits its speed, and gives `step` this tic's move, whole or in halves. Stops, and returns false, when `step` does.
bool move_in_steps(Actor& actor, auto&& step) {
  constexpr Fixed max_speed = 30_fx;
  actor.velocity = {std::clamp(actor.velocity.x, -max_speed, max_speed),
                    std::clamp(actor.velocity.y, -max_speed, max_speed)};
  // Only a fast move north or east is taken in halves, which round differently. Speedrunners' tricks rest on this.
  Point move = actor.velocity;
  if (move.x > max_speed / 2 || move.y > max_speed / 2) {
    if (!step(Point{move.x / 2, move.y / 2})) return false;
    move = halved(move);
  }
  return step(move);
}

// Whether what blocked the last move was the edge of the sky.
bool probe_met_sky(const Level& level);

// Keeps `kept` of its speed, or stops it. True if it stopped.
bool slow_down(Level& level, Actor& actor, Fixed kept);
// `running` is the first of four states.
void stop_running(Level& level, const Player& player, StateId running, StateId standing);

// The body takes a stair at once, and the eyes follow smoothly.
void lag_eyes(const Level& level, Player& player, Fixed rise);
// Where this tic's climb takes it, and a floater's wish to be level with its target.
Fixed next_height(const Level& level, const Actor& actor);

inline void pull_down(Actor& actor, Fixed pull) { actor.climb -= actor.climb ? pull : 2 * pull; }

}  // namespace mesquite::games::sector
