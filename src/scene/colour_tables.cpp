#include "scene/colour_tables.hpp"

#include <cstring>

#include <fmt/core.h>

namespace mesquite::scene {
namespace {

constexpr std::string_view get_fresh_copy = "The file is damaged: get a fresh copy.";

template <class Table>
std::vector<Table> read_tables(const vfs::Lump& lump, std::size_t least, std::string_view kind) {
  const std::size_t count = lump.bytes.size() / sizeof(Table);
  if (count < least) {
    throw DataError(lump.where(), fmt::format("it holds {} {}, and needs at least {}", count, kind, least),
                    get_fresh_copy);
  }
  std::vector<Table> tables(std::min<std::size_t>(count, 256));
  std::memcpy(tables.data(), lump.bytes.data(), tables.size() * sizeof(Table));
  return tables;
}

std::vector<formats::ColourMap> read_colour_maps(const vfs::Lump& lump) {
  return read_tables<formats::ColourMap>(lump, 32, "light tables");
}

}  // namespace

ColourTables::ColourTables(const vfs::WadStack& wads, std::span<const Name8> fade_tables)
    : palettes_(read_tables<formats::Palette>(wads.require("PLAYPAL"), 1, "palettes")),
      maps_(read_colour_maps(wads.require("COLORMAP"))) {
  // Every texture keeps its colours under each table.
  constexpr std::size_t most_tables = 512;
  for (const Name8 name : fade_tables) {
    const vfs::Lump* lump = wads.find(name);
    if (lump == nullptr || !first_maps_.try_emplace(name, maps_.size()).second) continue;
    std::ranges::copy(read_colour_maps(*lump), std::back_inserter(maps_));
    if (maps_.size() > most_tables) {
      throw DataError(lump->where(), fmt::format("the maps use over {} light tables", most_tables),
                      "Let them share fade tables.");
    }
  }
}

int ColourTables::first_colour_map(Name8 fade_table) const {
  const auto found = first_maps_.find(fade_table);
  return found == first_maps_.end() ? 0 : found->second;
}

std::vector<BlendTable> read_blend_tables(const vfs::WadStack& wads, const Diagnostics& warn) {
  const vfs::Lump* lump = wads.find("TINTTAB");
  if (lump == nullptr) lump = wads.find("XLATAB");
  if (lump == nullptr) return {};
  if (lump->bytes.size() < sizeof(BlendTable)) {
    warn(fmt::format("{}: it has {} bytes, and needs {}. {}", lump->where(), lump->bytes.size(), sizeof(BlendTable),
                     get_fresh_copy));
    return {};
  }
  std::vector<BlendTable> tables(2);
  for (std::size_t row = 0; row < 256; ++row) {
    for (std::size_t column = 0; column < 256; ++column)
      tables[0][row][column] = tables[1][column][row] = lump->bytes[row * 256 + column];
  }
  return tables;
}

}  // namespace mesquite::scene
