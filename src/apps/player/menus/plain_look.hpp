// Menus and notices in the built-in font, for where no game dresses them.
#pragma once

#include <string_view>
#include <vector>

#include "apps/player/output/panel.hpp"
#include "game/front_end.hpp"

namespace mesquite::player {

// Returns where it has put the items.
std::vector<game::MenuItemPlace> describe_plain_menu(const game::MenuPage& page, Panel& panel);
void describe_plain_notice(std::string_view text, Panel& panel);

}  // namespace mesquite::player
