// What the player's command and surroundings do in one tic.
#pragma once

#include "games/sector/strife/strife_world.hpp"

namespace mesquite::games::sector::strife {

inline constexpr int highest_pitch = 90;
inline constexpr int lowest_pitch = -110;
// Above this much, the toxin hurts.
inline constexpr int harmful_toxin = 16 * tics_per_second;

void take_player_turn(World& world);

}  // namespace mesquite::games::sector::strife
