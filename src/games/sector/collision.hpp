// Whether an actor fits somewhere, and moving it there. Each test leaves its findings in Level::scratch.probe.
#pragma once

#include <algorithm>

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

inline constexpr Fixed max_step = 24_fx;

// The gap between two sectors.
struct Opening {
  Fixed top;
  Fixed bottom;

  Fixed height() const { return top - bottom; }
};

inline Opening opening_between(const Sector& a, const Sector& b) {
  return {.top = std::min(a.ceiling, b.ceiling), .bottom = std::max(a.floor, b.floor)};
}

// Shut, for a line with one side.
inline Opening opening_of(const Level& level, const Wall& wall) {
  return wall.back ? opening_between(level.sectors[wall.front], level.sectors[wall.back]) : Opening{};
}

// Heights aside, whether no wall or solid actor is in the way (P_CheckPosition). It is no mere question: the actor
// picks up what it would touch, and a missile does its damage.
bool check_position(Level& level, Actor& actor, Point position);

// Also triggers the lines that it crosses.
bool try_move(Level& level, Actor& actor, Point position);

// Kills whatever stands there, if this actor may; otherwise that blocks it.
bool try_stomp(Level& level, Actor& actor, Point position);

void stop_charging(Level& level, Actor& actor);

}  // namespace mesquite::games::sector
