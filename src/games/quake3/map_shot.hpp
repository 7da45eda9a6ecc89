// A picture of a map alone, with no game running in it.
#pragma once

#include <string_view>

#include "game/probe.hpp"
#include "games/quake3/assets.hpp"
#include "scene/frame.hpp"
#include "scene/shaded/composer.hpp"

namespace mesquite::games::quake3 {

class MapShot {
 public:
  // The assets must outlive it. Throws DataError.
  MapShot(const Assets& assets, std::string_view map_name);

  // At the best quality. Fills a cleared frame, which borrows from this until the next call.
  void describe(const game::Shot& shot, const scene::Viewport& viewport, scene::Frame& frame);

 private:
  scene::shaded::Composer composer_;
};

}  // namespace mesquite::games::quake3
