// A picture of a map from any point, as it is at some time with no player in it.
#pragma once

#include <memory>

#include "game/probe.hpp"
#include "game/setup.hpp"
#include "games/quake2/assets.hpp"

namespace mesquite::games::quake2 {

// Fills a cleared frame, which then borrows only from the assets. Throws DataError.
void describe_shot(const std::shared_ptr<const Assets>& assets, const game::Setup& setup, const game::Shot& shot,
                   const scene::Viewport& viewport, scene::Frame& frame);

}  // namespace mesquite::games::quake2
