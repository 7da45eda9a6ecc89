// A map's hulls, as the command line sees them.
#pragma once

#include <memory>
#include <string_view>

#include "game/collider.hpp"
#include "games/quake1/assets.hpp"

namespace mesquite::games::quake1 {

// Throws DataError.
std::unique_ptr<game::Collider> open_collider(const Assets& assets, std::string_view map);

}  // namespace mesquite::games::quake1
