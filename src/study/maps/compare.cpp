#include "study/maps/compare.hpp"

#include <fmt/core.h>

#include "formats/doom/map_dialect.hpp"
#include "formats/doom/map_geometry.hpp"
#include "study/code/byte_code.hpp"
#include "study/files/wolf_map.hpp"
#include "study/maps/brush_map.hpp"
#include "study/maps/records.hpp"
#include "study/maps/tile_reach.hpp"

namespace mesquite::study {
namespace {

std::vector<MapRecord> objects_of(const Tiles& tiles) {
  std::vector<MapRecord> records;
  for (const TileSpot spot : Tiles::all()) {
    if (tiles.object(spot) == 0) continue;
    const std::string code = std::to_string(tiles.object(spot));
    const std::string place = fmt::format("{} {}", spot.x, spot.y);
    records.push_back({.name = fmt::format("object {} at {}", code, place),
                       .place = {static_cast<float>(spot.x), static_cast<float>(spot.y), 0},
                       .fields = {{"code", code}, {"place", place}},
                       .likenesses = {place, code}});
  }
  return records;
}

std::vector<Difference> compare_wads_of_one_map(const vfs::Wad& before, const vfs::Wad& after) {
  const formats::doom::MapLumps earlier(before.lumps());
  const formats::doom::MapLumps later(after.lumps());
  for (const auto* lumps : {&earlier, &later}) {
    if (lumps->format() == formats::doom::MapFormat::Udmf) check_format(*lumps);
  }
  std::vector<Difference> differences = compare_maps(read_geometry(earlier), read_geometry(later));
  const auto scripts_of = [](const formats::doom::MapLumps& lumps) {
    return File{.name = lumps.where() + " BEHAVIOR", .bytes = lumps.bytes("BEHAVIOR")};
  };
  if (!std::ranges::equal(earlier.bytes("BEHAVIOR"), later.bytes("BEHAVIOR"))) {
    std::ranges::move(compare_code(CodeKind::Acs, scripts_of(earlier), scripts_of(later)),
                      std::back_inserter(differences));
  }
  return differences;
}

}  // namespace

std::vector<Difference> compare_maps(const formats::wolf::Map& before, const formats::wolf::Map& after) {
  const Tiles earlier{before};
  const Tiles later{after};
  std::vector<Difference> differences;
  compare_records("thing", objects_of(earlier), objects_of(later), differences);
  for (const TileSpot spot : Tiles::all()) {
    if (earlier.wall(spot) == later.wall(spot)) continue;
    differences.push_back({.kind = "tile",
                           .name = fmt::format("{} {}", spot.x, spot.y),
                           .detail = fmt::format("code: {} -> {}", earlier.wall(spot), later.wall(spot))});
  }
  return differences;
}

std::vector<Difference> compare_maps(const Entry& before, const Entry& after) {
  const Format format = before.format();
  if (format == Format::WolfMap) return compare_maps(read_wolf_map(before), read_wolf_map(after));
  if (format == Format::DoomMap) return compare_wads_of_one_map(vfs::Wad(before.read()), vfs::Wad(after.read()));
  const BrushFormat which = format == Format::QuakeMap    ? BrushFormat::Quake
                            : format == Format::Quake2Map ? BrushFormat::Quake2
                                                          : BrushFormat::Quake3;
  return compare_maps(read_brush_map(before.read(), which, ignore_warning),
                      read_brush_map(after.read(), which, ignore_warning));
}

}  // namespace mesquite::study
