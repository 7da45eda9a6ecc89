// The menus, dressed as the DOS game's were.
#pragma once

#include <vector>

#include "game/front_end.hpp"
#include "games/wolf/view/canvas.hpp"

namespace mesquite::games::wolf::view {

std::vector<game::MenuItemPlace> place_items(const game::MenuPage& menu);
// Covers the target.
void draw_menu(Canvas& canvas, const game::MenuPage& menu, game::Seconds clock);

}  // namespace mesquite::games::wolf::view
