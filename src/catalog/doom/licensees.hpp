// The games that licensed Doom's engine. Their files have the same form as Doom's, so only what is in them tells.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "catalog/engine.hpp"
#include "formats/doom/map.hpp"
#include "games/sector/sources.hpp"

namespace mesquite::catalog::doom {

struct Title {
  std::string_view id;
  std::string_view name;
};

struct Licensee {
  std::string_view name;
  std::optional<Title> (*recognise)(const vfs::Wad&);
  std::shared_ptr<const game::Content> (*load)(games::sector::Sources, const Diagnostics&);
  bool has_episodes = false;
  formats::doom::MapFormat map_format = formats::doom::MapFormat::Doom;
  std::span<const Name8> own_lumps;  // Its own, though in a mod for Doom they would be a later port's.
  std::string_view companion;        // A file that belongs with its game, and is loaded if it lies beside it.
};

struct LicensedGame {
  const Licensee* licensee = nullptr;
  Title title;
  int rank = 0;
};

// Nothing for a mod, or for one of Doom's own.
std::optional<LicensedGame> recognise_licensed(const vfs::Wad& wad);

// From the first bytes, which must be all of it unless it is named as a demo.
bool looks_like_licensed_demo(const Clues& clues);
// As Engine's. Empty for a demo of Doom.
std::string licensed_game_clues(const File& demo);
std::vector<std::string> licensed_recorded_mods(const File& demo);

// Those of `games` that the mods and demos suit best. If they are Doom's, all of Doom's are there to choose from.
std::vector<GameFile> best_family(std::span<const GameFile> games, std::span<const Part> parts,
                                  std::span<const File> demos);

// Throws DataError if the mods are for another game, or a later port.
std::shared_ptr<const game::Content> load_licensed(const Licensee& licensee, games::sector::Sources sources,
                                                   const Diagnostics& warn);

}  // namespace mesquite::catalog::doom
