// The order of one frame of play.
#pragma once

#include "games/wolf/level.hpp"

namespace mesquite::games::wolf {

void run_frame(Level& level, const Input& input);

}  // namespace mesquite::games::wolf
