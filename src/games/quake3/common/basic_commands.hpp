// The commands that every console has: those for variables and scripts.
#pragma once

#include "games/quake3/common/environment.hpp"

namespace mesquite::games::quake3 {

void define_basic_commands(Environment& environment);

}  // namespace mesquite::games::quake3
