// A small font of our own, for saying things before any game's data is at hand.
#pragma once

#include <string_view>

namespace mesquite::player {

inline constexpr int glyph_width = 5;
inline constexpr int glyph_height = 8;

// One row of a character, with '#' for ink. Anything but printable ASCII is a question mark.
std::string_view glyph_row(char character, int row);

}  // namespace mesquite::player
