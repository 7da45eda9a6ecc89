// The commands of a command line, which has lost their order with respect to its map or server.
#pragma once

#include <string>
#include <string_view>

#include "games/quake3/common/cvars.hpp"

namespace mesquite::games::quake3 {

struct Orders {
  std::string settings;  // For before any game: variables, bindings and scripts.
  std::string actions;   // For when it has begun.
};

// Commands are parted by line breaks, and by semicolons that are not quoted. All that follows a `wait` is an action.
Orders sort_orders(std::string_view text, const Cvars& cvars);

}  // namespace mesquite::games::quake3
