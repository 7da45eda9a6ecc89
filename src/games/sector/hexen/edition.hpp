// The games that run on Hexen's rules, and how to load one.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "base/error.hpp"
#include "game/content.hpp"
#include "games/sector/sources.hpp"

namespace mesquite::games::sector::hexen {

struct Edition {
  std::string_view id;
  std::string_view name;
};

inline constexpr Edition full_game{"hexen", "Hexen: Beyond Heretic"};
inline constexpr Edition demo_version{"hexendemo", "Hexen Demo"};

// By its lumps. Nothing for a mod, and Deathkings of the Dark Citadel is one.
std::optional<Edition> recognise(const vfs::Wad& wad);

// Throws DataError.
std::shared_ptr<const game::Content> load(Sources sources, const Diagnostics& warn);

}  // namespace mesquite::games::sector::hexen
