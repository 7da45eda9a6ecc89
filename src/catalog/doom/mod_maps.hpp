// The maps in a mod, and the games that they can be played on.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "catalog/engine.hpp"
#include "formats/doom/map_lumps.hpp"
#include "games/sector/doom/edition.hpp"
#include "vfs/wad.hpp"

namespace mesquite::catalog::doom {

using games::sector::doom::Edition;

// Of a game that Engine::identify has accepted.
Edition edition_of(const GameFile& game);
std::vector<vfs::Wad> wads_among(std::span<const Part> parts);

std::vector<formats::doom::MapLumps> maps_of(const vfs::Wad& wad);

using Names = std::unordered_set<Name8>;
Names textures_used_by(std::span<const vfs::Wad> mods);
Names flats_used_by(std::span<const vfs::Wad> mods);

bool is_reachable(Name8 map, const Edition& edition);
// True if the mods have maps, and none of them `suits`.
bool lacks_maps_of(std::span<const vfs::Wad> mods, const std::function<bool(const formats::doom::MapLumps&)>& suits);
// The same, for those that the game can reach.
bool are_for_another_game(std::span<const vfs::Wad> mods, const Edition& edition);

// Throws DataError if the mods are for another game, and warns of one among them that is.
void check_maps_are_reachable(std::span<const vfs::Wad> mods, const Edition& edition, const Diagnostics& warn);

}  // namespace mesquite::catalog::doom
