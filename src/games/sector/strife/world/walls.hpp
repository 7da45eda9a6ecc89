// Switches with sounds of their own, glass that breaks, and walls that flow.
#pragma once

#include "games/sector/strife/strife_world.hpp"

namespace mesquite::games::sector::strife {

inline constexpr int glass = 182;

void throw_switch(World& world, LineId line, bool springs_back);
void break_glass(World& world, LineId line);

void find_flowing_walls(World& world);
// Once a tic.
void flow_walls(World& world);

}  // namespace mesquite::games::sector::strife
