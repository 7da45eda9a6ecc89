// Quake II, as the rest of the program sees it.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "base/error.hpp"
#include "game/content.hpp"
#include "games/quake2/assets.hpp"

namespace mesquite::games::quake2 {

struct Sources {
  game::Identity identity;
  std::vector<GameFolder> folders;  // The game's, and then its mods'.
};

std::shared_ptr<const game::Content> load(Sources sources, const Diagnostics& warn);

// Null if it is another engine's.
const Assets* assets_of(const game::Content& content);

}  // namespace mesquite::games::quake2
