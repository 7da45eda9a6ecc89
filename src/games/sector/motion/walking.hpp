// How monsters get about: in steps, along eight headings, with no plan beyond the next step.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// Where a step along its heading, which must not be None, would end.
Point next_step(const Level& level, const Actor& monster);

// Also true if it was blocked but is rising or sinking to get through, or has opened a door (P_Move).
inline bool walk(Level& level, Actor& monster) { return level.rules->walk(level, monster); }

enum class Step : std::uint8_t { Blocked, Busy, Taken };
// All of that but coming down to the floor afterwards.
Step take_step(Level& level, Actor& monster);

// Takes a step on the most direct heading that is free, and keeps it for a while (P_NewChaseDir).
void choose_heading(Level& level, Actor& monster, Point goal);

// An eighth of a circle at a time.
void turn_towards_heading(Actor& monster);

}  // namespace mesquite::games::sector
