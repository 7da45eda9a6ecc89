// Whether what a save holds is safe to play: every id and index in range, and no number able to overflow.
#pragma once

#include "games/wolf/level.hpp"

namespace mesquite::games::wolf {

bool is_possible(const Stats& stats);
bool is_possible(const Level& level);

}  // namespace mesquite::games::wolf
