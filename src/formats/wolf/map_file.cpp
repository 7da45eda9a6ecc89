#include "formats/wolf/map_file.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "formats/wolf/compression.hpp"

namespace mesquite::formats::wolf {
namespace {

constexpr std::string_view map_remedy = "Use MAPHEAD and GAMEMAPS from one whole copy of the game or mod.";
constexpr std::size_t map_header_size = 38;
constexpr std::size_t fewest_listed = 60;  // Even the editions with two maps have room for these.
constexpr std::size_t stored_planes = 3;

struct Extent {
  std::uint32_t start = 0;
  std::uint16_t size = 0;
};

Map::Plane read_plane(ByteReader& file, Extent extent, std::uint16_t run_tag, const std::string& where) {
  file.seek(extent.start);
  ByteReader packed(file.take(extent.size), where, map_remedy);
  const std::size_t word_count = packed.u16() / 2;
  const Bytes runs = expand_carmack(packed, word_count);

  Map::Plane plane;
  ByteReader in(runs, where, map_remedy);
  in.skip(2);  // The plane's size once more.
  std::ranges::copy(expand_rlew(in, plane.size(), run_tag), plane.begin());
  return plane;
}

}  // namespace

MapFile::MapFile(const File& head, File maps) : maps_(std::move(maps)) {
  ByteReader in(head.bytes, head.name, map_remedy);
  run_tag_ = in.u16();
  in.expect_entries(fewest_listed, 4);
  while (offsets_.size() < max_maps && in.remaining() >= 4) {
    const std::uint32_t offset = std::max(in.i32(), 0);
    if (offset != 0 && offset + map_header_size > maps_.bytes.size()) {
      throw DataError(maps_.name, fmt::format("it ends before map {}, which {} lists", offsets_.size() + 1, head.name),
                      map_remedy);
    }
    offsets_.push_back(offset);
  }
  if (std::ranges::count(offsets_, 0) == std::ssize(offsets_)) in.fail("it lists no maps");
}

bool MapFile::has(int index) const { return index >= 0 && index < std::ssize(offsets_) && offsets_[index] != 0; }

Map MapFile::read(int index) const {
  Map map{.where = fmt::format("{}: map {}", maps_.name, index + 1)};
  ByteReader in(maps_.bytes, map.where, map_remedy);
  if (!has(index)) in.fail("there is no such map");
  in.seek(offsets_[index]);
  std::array<Extent, stored_planes> extents;
  for (Extent& extent : extents) extent.start = in.u32();
  for (Extent& extent : extents) extent.size = in.u16();
  const int width = in.u16();
  const int height = in.u16();
  if (width != map_side || height != map_side)
    in.fail(fmt::format("it is {} by {} tiles, and the game plays only 64 by 64", width, height));
  map.walls = read_plane(in, extents[0], run_tag_, map.where);
  map.objects = read_plane(in, extents[1], run_tag_, map.where);
  return map;
}

}  // namespace mesquite::formats::wolf
