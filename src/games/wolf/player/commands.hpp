// From a player's controls to a frame's Input, and its place in a Command.
#pragma once

#include "game/controls.hpp"
#include "games/wolf/level.hpp"

namespace mesquite::games::wolf {

game::Command pack(const Input& input, bool fits_in_demo);
Input unpack(const game::Command& command);
bool fits_in_demo(const game::Command& command);

// Under a demo's rules, strafing takes the place of turning.
Input input_for(const Level& level, const game::Controls& controls);

// The most that one frame can turn, and the least.
double most_turn_degrees(const Level& level);
double least_turn_degrees(const Level& level);
// Of a held key, in each frame.
double key_turn_degrees(const Level& level, const game::Controls& controls);

}  // namespace mesquite::games::wolf
