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

inline constexpr ActorFlags tangible{ActorFlag::Solid, ActorFlag::Pickup, ActorFlag::Shootable};

// Heights aside.
inline bool would_touch(const Actor& actor, Point position, const Actor& other) {
  const Fixed reach = actor.radius + other.radius;
  const Point offset = other.position - position;
  return std::max(abs(offset.x).raw, abs(offset.y).raw) < reach.raw && &other != &actor;
}

inline bool heights_overlap(const Actor& a, const Actor& b) { return a.z <= b.top() && a.top() >= b.z; }

// Heights aside, whether no wall or solid actor is in the way (P_CheckPosition). It is no mere question: the actor
// picks up what it would touch, and a missile does its damage.
bool check_position(Level& level, Actor& actor, Point position);

// Also triggers the lines that it crosses.
inline bool try_move(Level& level, Actor& actor, Point position) {
  return level.rules->try_move(level, actor, position);
}

// The same by the default rules, for one that clips and is known to meet no actor that matters.
bool try_move_touching_nobody(Level& level, Actor& actor, Point position);

// Kills whatever stands there, if this actor may; otherwise that blocks it.
bool try_stomp(Level& level, Actor& actor, Point position);

void stop_charging(Level& level, Actor& actor);

// The parts of a move, in order, for a game that puts them together in its own way. A check is the first two.
SectorId begin_probe(Level& level, const Actor& actor, Point position);
bool is_clear(Level& level, Actor& actor);
void settle(Level& level, Actor& actor, Point position, SectorId sector);
void trigger_crossed_lines(Level& level, Actor& actor, Point from);

// Whose test this is now. Damage can wake a monster, whose first step takes the test over: demos depend on it.
inline Actor& prober(Level& level) { return level.actors[level.scratch.probe.mover]; }

}  // namespace mesquite::games::sector
