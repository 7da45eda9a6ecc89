// Quake III and the games made on its engine, as the rest of the program sees them.
#pragma once

#include <memory>

#include "base/error.hpp"
#include "game/content.hpp"
#include "games/quake3/files/search_path.hpp"

namespace mesquite::games::quake3 {

class Assets;

std::shared_ptr<const game::Content> load(game::Identity identity, SearchPath path, const Diagnostics& warn);

// Null if it is another engine's.
const Assets* assets_of(const game::Content& content);

}  // namespace mesquite::games::quake3
