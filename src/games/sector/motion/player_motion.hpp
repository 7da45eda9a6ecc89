// How a command moves a player's body, and how the eyes follow.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

// Turns, and if on the ground pushes.
void drive(Level& level, Player& player);
// Bobs them with speed, and lets them recover from a stair or a landing.
void place_eyes(Level& level, Player& player);
// For the dead: the eyes sink to the floor, and turn towards the killer. True once they face that way.
bool watch_killer(Level& level, Player& player);

// Parts of those, for a game that puts them together in its own way.
Fixed bob_of(const Actor& body);
// Lets the eyes of the living recover, and returns how far they bob this tic.
Fixed settle_eyes(const Level& level, Player& player);
bool turn_to_killer(Level& level, const Player& player);

// True as it runs out.
inline bool wear_off(int& tics) { return tics != 0 && count_down(tics); }
// A power blinks for its last few seconds.
inline constexpr int blinking_tics = 128;
inline bool shows(int tics_left) { return tics_left > blinking_tics || (tics_left & 8) != 0; }

}  // namespace mesquite::games::sector
