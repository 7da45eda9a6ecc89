#include "formats/doom/map_lumps.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

#include <fmt/core.h>

namespace mesquite::formats::doom {
namespace {

bool is_part_of_map(Name8 name) {
  static constexpr std::array<Name8, 16> parts{"THINGS",   "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS",     "SSECTORS",
                                               "NODES",    "SECTORS",  "REJECT",   "BLOCKMAP", "BEHAVIOR", "SCRIPTS",
                                               "DIALOGUE", "TEXTMAP",  "ZNODES",   "ENDMAP"};
  return std::ranges::find(parts, name) != parts.end();
}

}  // namespace

bool is_map_marker(std::span<const vfs::Lump> from) {
  if (from.size() < 2) return false;
  const Name8 next = from[1].name;
  return (next == "THINGS" || next == "LINEDEFS" || next == "TEXTMAP") && !is_part_of_map(from[0].name);
}

std::vector<Name8> map_names(const vfs::Wad& wad) {
  std::vector<Name8> names;
  std::unordered_set<Name8> seen;
  for (auto rest = wad.lumps(); !rest.empty(); rest = rest.subspan(1))
    if (is_map_marker(rest) && seen.insert(rest.front().name).second) names.push_back(rest.front().name);
  return names;
}

MapLumps::MapLumps(std::span<const vfs::Lump> from) : lumps_(from.first(1)) {
  for (const vfs::Lump& lump : from.subspan(1)) {
    if (!is_part_of_map(lump.name) || find(lump.name)) break;
    lumps_ = from.first(lumps_.size() + 1);
  }
}

MapFormat MapLumps::format() const {
  if (find("TEXTMAP")) return MapFormat::Udmf;
  return find("BEHAVIOR") ? MapFormat::Hexen : MapFormat::Doom;
}

const vfs::Lump* MapLumps::find(Name8 part) const {
  const auto parts = lumps_.subspan(1);
  const auto found = std::ranges::find(parts, part, &vfs::Lump::name);
  return found == parts.end() ? nullptr : &*found;
}

ByteSpan MapLumps::bytes(Name8 part) const {
  const vfs::Lump* lump = find(part);
  return lump ? lump->bytes : ByteSpan{};
}

ByteReader MapLumps::open(Name8 part, std::string_view remedy) const {
  return {bytes(part), fmt::format("{} {}", where(), part.text()), remedy};
}

void check_entry_limit(const ByteReader& in, std::size_t count, std::size_t limit) {
  if (count > limit) in.fail(fmt::format("it has {} entries, and the limit is {}", count, limit));
}

void fail_index(const ByteReader& in, std::string_view kind, std::size_t index, std::size_t count) {
  in.fail(fmt::format("{} {}, but the map has {}", kind, index, count));
}

}  // namespace mesquite::formats::doom
