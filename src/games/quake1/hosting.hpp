// A Quake server with a socket, and no player of its own.
#pragma once

#include <memory>

#include "game/dedicated_server.hpp"
#include "game/setup.hpp"
#include "games/quake1/assets.hpp"

namespace mesquite::games::quake1 {

// Throws DataError.
std::unique_ptr<game::DedicatedServer> host(const std::shared_ptr<const Assets>& assets, const game::Setup& setup,
                                            const game::Hosting& hosting);

}  // namespace mesquite::games::quake1
