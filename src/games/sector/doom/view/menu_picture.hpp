// Dresses the player program's menus in Doom's art, with its small capitals for whatever has no picture.
#pragma once

#include <vector>

#include "game/front_end.hpp"
#include "games/sector/doom/view/font.hpp"

namespace mesquite::games::sector::doom::view {

// The items that are in sight. A long list is shown a page at a time, so that pointing at an item never moves it.
std::vector<game::MenuItemPlace> place_items(const game::MenuPage& menu);

void draw_menu(Canvas& canvas, const Content& content, const Font& font, const game::MenuPage& menu,
               game::Seconds clock);

void draw_pause(scene::Frame& frame, const Content& content);

}  // namespace mesquite::games::sector::doom::view
