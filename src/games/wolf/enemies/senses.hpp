// How enemies find the player.
#pragma once

#include "games/wolf/level.hpp"

namespace mesquite::games::wolf {

// Whether no wall or door lies between. Shots need this too, either way.
bool has_line_to_player(const Level& level, const Actor& actor);

// Looks, listens and takes its time to react. Returns whether it has just begun to chase.
bool watch_for_player(Level& level, Actor& actor);
void begin_chase(Level& level, Actor& actor);

}  // namespace mesquite::games::wolf
