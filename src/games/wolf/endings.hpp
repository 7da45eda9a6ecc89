// How an episode is won: by running out of the castle, or with a boss's death shown twice.
#pragma once

#include "games/wolf/level.hpp"

namespace mesquite::games::wolf {

void begin_running_out(Level& level);
// In place of the player's turn: they back away, and turn to watch BJ come.
void watch_ending(Level& level);

}  // namespace mesquite::games::wolf
