// A local game, driven by exact inputs and looked at from the server's side.
#pragma once

#include <memory>

#include "game/probe.hpp"
#include "game/setup.hpp"
#include "games/quake1/assets.hpp"

namespace mesquite::games::quake1 {

// Throws DataError.
std::unique_ptr<game::Probe> open_probe(const std::shared_ptr<const Assets>& assets, const game::Setup& setup);

}  // namespace mesquite::games::quake1
