// Quake II's dedicated server: a `Server` with a socket.
#pragma once

#include <memory>

#include "game/dedicated_server.hpp"
#include "game/setup.hpp"
#include "games/quake2/assets.hpp"

namespace mesquite::games::quake2 {

// It reads its own scripts: the setup's orders are its first commands. Throws DataError.
std::unique_ptr<game::DedicatedServer> serve(const std::shared_ptr<const Assets>& assets, const game::Setup& setup,
                                             const game::Hosting& hosting);

}  // namespace mesquite::games::quake2
