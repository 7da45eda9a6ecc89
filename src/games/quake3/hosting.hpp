// A Quake III server with no player of its own, for `serve`.
#pragma once

#include <memory>

#include "game/dedicated_server.hpp"
#include "game/setup.hpp"
#include "games/quake3/assets.hpp"

namespace mesquite::games::quake3 {

// Throws DataError.
std::unique_ptr<game::DedicatedServer> serve(const std::shared_ptr<const Assets>& assets, const game::Setup& setup,
                                             const game::Hosting& hosting);

}  // namespace mesquite::games::quake3
