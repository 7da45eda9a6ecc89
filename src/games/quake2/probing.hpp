// A Quake II map run from a table of commands.
#pragma once

#include <memory>

#include "game/probe.hpp"
#include "game/setup.hpp"
#include "games/quake2/assets.hpp"

namespace mesquite::games::quake2 {

// A step is one command. A frame runs each time that the commands have lasted another 100 milliseconds.
std::unique_ptr<game::Probe> open_probe(std::shared_ptr<const Assets> assets, const game::Setup& setup);

}  // namespace mesquite::games::quake2
