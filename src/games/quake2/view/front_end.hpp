// Quake II's title, and the look of its menus.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "game/front_end.hpp"
#include "games/quake2/assets.hpp"

namespace mesquite::games::quake2 {

// A new game begins at one of `first_maps`.
std::unique_ptr<game::FrontEnd> open_front_end(std::shared_ptr<const Assets> assets,
                                               std::vector<std::string> first_maps);

}  // namespace mesquite::games::quake2
