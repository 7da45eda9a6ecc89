// The games that run on Heretic's rules, and how to load one.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "base/error.hpp"
#include "game/content.hpp"
#include "games/sector/sources.hpp"

namespace mesquite::games::sector::heretic {

struct Edition {
  std::string_view id;  // "heretic1", "heretic" or "blasphemer".
  std::string_view name;
  int episodes = 1;  // In its menu.

  constexpr bool is_shareware() const { return episodes == 1; }
};

// By its lumps. Nothing for a mod, or for another game.
std::optional<Edition> recognise(const vfs::Wad& wad);

// Throws DataError.
std::shared_ptr<const game::Content> load(Sources sources, const Diagnostics& warn);

}  // namespace mesquite::games::sector::heretic
