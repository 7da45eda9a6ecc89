// A demo's pictures and sounds, from a cgame that belongs to the view alone.
#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "game/view.hpp"
#include "games/quake3/assets.hpp"
#include "games/quake3/client/demo_file.hpp"
#include "games/quake3/common/environment.hpp"

namespace mesquite::games::quake3 {

struct DemoShowing {
  std::shared_ptr<const Assets> assets;
  MachineChoice machine;
  std::string orders;
  DemoReader start;
};

// `steps` is how many snapshots its game has played, and must outlive it. The module can neither be copied nor run
// backwards, so the view reads the demo for itself, and only when it is asked for a frame. That throws DataError.
std::unique_ptr<game::View> open_demo_view(std::shared_ptr<const DemoShowing> showing, const std::size_t& steps);

}  // namespace mesquite::games::quake3
