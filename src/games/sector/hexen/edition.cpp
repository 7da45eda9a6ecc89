#include "games/sector/hexen/edition.hpp"

#include <algorithm>

#include "games/sector/hexen/content.hpp"

namespace mesquite::games::sector::hexen {

std::optional<Edition> recognise(const vfs::Wad& wad) {
  constexpr auto marks =
      std::to_array<Name8>({"PLAYPAL", "COLORMAP", "PNAMES", "TEXTURE1", "F_SKY", "MAPINFO", "WINNOWR"});
  if (!std::ranges::all_of(marks, [&wad](Name8 name) { return wad.find(name) != nullptr; })) return std::nullopt;
  return wad.find("SKY1") != nullptr || wad.find("MAP05") != nullptr ? full_game : demo_version;
}

std::shared_ptr<const game::Content> load(Sources sources, const Diagnostics& warn) {
  const std::optional<Edition> edition = recognise(sources.game);
  if (!edition)
    throw DataError(sources.game.file().name, "it is not a whole game of Hexen",
                    "If it is a mod, load it on top of its game.");
  if (!sources.patches.empty())
    throw DataError(sources.patches.front().name, "DeHackEd patches are for Doom", "Play Hexen without it.");
  return std::make_shared<const Content>(*edition, std::move(sources), warn);
}

}  // namespace mesquite::games::sector::hexen
