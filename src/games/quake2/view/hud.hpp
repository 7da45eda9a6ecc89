// The status bar, the help computer and the scores, which the game sends as small programs, and the inventory.
#pragma once

#include <string_view>

#include "game/console.hpp"
#include "games/quake2/view/pen.hpp"
#include "games/quake2/view/wardrobe.hpp"

namespace mesquite::games::quake2 {

// Words that it does not know, and numbers out of range, are passed over.
void describe_layout(std::string_view layout, const KnownLevel& level, Wardrobe& wardrobe, const Pen& pen);

// The console, if there is one, knows which key uses each item.
void describe_inventory(const KnownLevel& level, const game::Console* console, const Pen& pen);

}  // namespace mesquite::games::quake2
