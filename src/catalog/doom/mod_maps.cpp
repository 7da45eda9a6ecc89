#include "catalog/doom/mod_maps.hpp"

#include <fmt/core.h>

#include "formats/doom/map.hpp"

namespace mesquite::catalog::doom {
namespace {

using formats::doom::MapLumps;
using games::sector::doom::Campaign;

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool is_numbered(std::string_view map) {
  return map.size() == 5 && map.starts_with("MAP") && is_digit(map[3]) && is_digit(map[4]);
}

// 0 if it is in none.
int episode_of(std::string_view map) {
  return map.size() >= 4 && map[0] == 'E' && is_digit(map[1]) && map[2] == 'M' && is_digit(map[3]) ? map[1] - '0' : 0;
}

std::string_view games_that_reach(Name8 map) {
  const int episode = episode_of(map.text());
  if (episode == 0)
    return is_numbered(map.text()) ? "Doom II or Freedoom: Phase 2" : "a port with MAPINFO, such as ZDoom";
  return episode < 4 ? "Doom or Freedoom: Phase 1" : "The Ultimate Doom or Freedoom: Phase 1";
}

// In that table of every map, each record has `count` names from its fifth byte on.
Names names_in(std::span<const vfs::Wad> mods, Name8 table, std::size_t record_size, std::size_t count) {
  Names names;
  for (const vfs::Wad& mod : mods) {
    for (const MapLumps& map : maps_of(mod)) {
      for (ByteSpan rest = map.bytes(table); rest.size() >= record_size; rest = rest.subspan(record_size)) {
        for (std::size_t i = 0; i < count; ++i) names.insert(as_text(rest.subspan(4 + 8 * i, 8)));
      }
    }
  }
  return names;
}

}  // namespace

Names textures_used_by(std::span<const vfs::Wad> mods) {
  return names_in(mods, "SIDEDEFS", /*record_size=*/30, /*count=*/3);
}
Names flats_used_by(std::span<const vfs::Wad> mods) {
  return names_in(mods, "SECTORS", /*record_size=*/26, /*count=*/2);
}

Edition edition_of(const GameFile& game) { return games::sector::doom::recognise(vfs::Wad(game.file)).value(); }

std::vector<vfs::Wad> wads_among(std::span<const Part> parts) {
  std::vector<vfs::Wad> wads;
  for (const Part& part : parts) {
    if (part.role == Role::Mod) wads.emplace_back(part.file);
  }
  return wads;
}

std::vector<MapLumps> maps_of(const vfs::Wad& wad) {
  std::vector<MapLumps> maps;
  for (auto rest = wad.lumps(); !rest.empty(); rest = rest.subspan(1)) {
    if (formats::doom::is_map_marker(rest)) maps.emplace_back(rest);
  }
  return maps;
}

bool is_reachable(Name8 map, const Edition& edition) {
  const int episode = episode_of(map.text());
  switch (edition.campaign) {
    case Campaign::Shareware: return episode == 1;
    case Campaign::Registered: return episode >= 1 && episode <= 3;
    case Campaign::Ultimate: return episode >= 1;
    default: return is_numbered(map.text());
  }
}

bool lacks_maps_of(std::span<const vfs::Wad> mods, const std::function<bool(const MapLumps&)>& suits) {
  bool has_maps = false;
  for (const vfs::Wad& mod : mods) {
    for (const MapLumps& map : maps_of(mod)) {
      if (suits(map)) return false;
      has_maps = true;
    }
  }
  return has_maps;
}

bool are_for_another_game(std::span<const vfs::Wad> mods, const Edition& edition) {
  return lacks_maps_of(mods, [&](const MapLumps& map) { return is_reachable(map.name(), edition); });
}

void check_maps_are_reachable(std::span<const vfs::Wad> mods, const Edition& edition, const Diagnostics& warn) {
  for (const vfs::Wad& mod : mods) {
    if (!are_for_another_game({&mod, 1}, edition)) continue;
    const Name8 map = maps_of(mod).front().name();
    const std::string cause = fmt::format("it is made for {}: its map {} has no place in {}", games_that_reach(map),
                                          printable(map.text()), edition.name);
    if (are_for_another_game(mods, edition)) {
      throw DataError(mod.file().name, cause,
                      is_numbered(map.text()) || episode_of(map.text()) > 0
                          ? "Name that game with --game. Freedoom is free, at freedoom.github.io."
                          : "Play it there, or rename the map to MAP01 or E1M1.");
    }
    // A pack of textures may carry a sample map for the other game.
    warn(fmt::format("{}: {}", mod.file().name, cause));
  }
}

}  // namespace mesquite::catalog::doom
