// What each of a line's special numbers means.
#pragma once

#include "games/sector/movers/line_specials.hpp"

namespace mesquite::games::sector::heretic {

inline constexpr int scrolling_wall = 48;
inline constexpr int back_scrolling_wall = 99;

// Its trigger is None for a number that means nothing.
const LineSpecial& line_special(int number);

}  // namespace mesquite::games::sector::heretic
