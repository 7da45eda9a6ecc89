// `map run` and `map shot` for Quake III.
#pragma once

#include <memory>

#include "game/probe.hpp"
#include "game/setup.hpp"
#include "games/quake3/assets.hpp"

namespace mesquite::games::quake3 {

std::unique_ptr<game::Probe> open_probe(std::shared_ptr<const Assets> assets, const game::Setup& setup);

}  // namespace mesquite::games::quake3
