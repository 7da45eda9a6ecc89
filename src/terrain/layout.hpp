// How a terrain is cut into levels and pages, and where those lie in its file. See docs/terrain-files.md.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <vector>

#include "base/bytes.hpp"
#include "base/vec3.hpp"

namespace mesquite::terrain {

inline constexpr std::string_view signature = "MesqTerr";
inline constexpr int page_side = 256;
inline constexpr std::size_t page_area = std::size_t{page_side} * page_side;
inline constexpr int max_side = 1 << 20;
// Levels go on halving until both sides are no longer than this.
inline constexpr int top_side = 32;
inline constexpr int max_levels = 16;
// In metres.
inline constexpr double least_extent = 1e-2;
inline constexpr double greatest_extent = 1e9;
inline constexpr float greatest_height = 1e7;

// Eastwards and southwards.
template <class Number>
struct Pair {
  Number x = 0;
  Number y = 0;

  friend constexpr auto operator<=>(const Pair&, const Pair&) = default;
};
using Cell = Pair<int>;
using Place = Pair<double>;

enum class Layer : std::uint8_t { Heights, Colours };
inline constexpr std::array layers{Layer::Heights, Layer::Colours};

struct PageId {
  Layer layer = Layer::Heights;
  int level = 0;  // 0 is the finest.
  Cell cell;

  friend constexpr auto operator<=>(const PageId&, const PageId&) = default;
};

// Row by row: colours as 0xFFRRGGBB, or the bits of heights in metres. Beyond a level's edge, the last texel repeats.
using Page = std::vector<std::uint32_t>;

struct Pyramid {
  Cell size;

  int levels() const;
  Cell size_at(int level) const { return {((size.x - 1) >> level) + 1, ((size.y - 1) >> level) + 1}; }
  Cell pages_at(int level) const {
    return {(size_at(level).x - 1) / page_side + 1, (size_at(level).y - 1) / page_side + 1};
  }
  std::uint64_t pages_before(int level) const;
};

struct Header {
  static constexpr std::size_t size = 128;
  static constexpr std::size_t entry_size = 16;

  std::uint64_t file_size = 0;  // Zero while it is being built.
  std::uint32_t recipe = 0;     // A checksum of what it is built from.
  Pyramid heights;
  Pyramid colours;
  Place extent;  // In metres. Colours tile it, and the outermost heights lie on its edges.
  float height_step = 0;
  Vec3 sun;  // Towards it. Its light is in the colours already.

  const Pyramid& operator[](Layer layer) const { return layer == Layer::Heights ? heights : colours; }
  Place metres_per_cell() const { return {extent.x / (heights.size.x - 1), extent.y / (heights.size.y - 1)}; }
  Place metres_per_texel() const { return {extent.x / colours.size.x, extent.y / colours.size.y}; }

  // Heights come before colours, fine levels before coarse, and then pages go row by row.
  std::uint64_t number_of(PageId page) const;
  std::uint64_t page_count() const;
  std::uint64_t entry_offset(std::uint64_t number) const { return size + number * entry_size; }
};

Bytes write_header(const Header& header);
// Throws DataError.
Header read_header(ByteSpan bytes, const std::string& name);

}  // namespace mesquite::terrain
