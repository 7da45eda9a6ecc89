// What PrBoom+ and its descendants append to a demo: a small WAD with the recorder's command line. The original game
// stops reading before it.
#pragma once

#include "formats/doom/demo.hpp"

namespace mesquite::formats::doom {

// Sets the demo's game, mods and flags. Anything else that follows a demo, such as a player's notes, is ignored.
void read_demo_footer(ByteSpan footer, Demo& demo);

// Empty if the demo names no game.
Bytes write_demo_footer(const Demo& demo);

}  // namespace mesquite::formats::doom
