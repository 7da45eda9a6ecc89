#include "formats/lit_map.hpp"

#include <algorithm>

namespace mesquite::formats {

// A zero in a row is followed by the number of zeros that it stands for.
void add_packed_bits(ByteSpan row, std::span<std::uint8_t> bits) {
  for (std::size_t from = 0, to = 0; from < row.size() && to < bits.size(); ++from) {
    if (row[from] != 0) {
      bits[to++] |= row[from];
    } else if (++from < row.size()) {
      to += row[from];
    }
  }
}

std::size_t LitMap::leaf_at(Vec3 point) const {
  std::int32_t child = parts[0].root;
  while (child >= 0) child = nodes[child].children[nodes[child].plane.height_of(point) > 0 ? 0 : 1];
  return static_cast<std::uint32_t>(~child);
}

void LitMap::add_visible_from(std::size_t leaf, LeafSet& set) const {
  set.bits.resize(leaves.size() / 8 + 1);
  if (leaf == 0 || leaves[leaf].visibility < 0) {
    std::ranges::fill(set.bits, 0xFF);
    return;
  }
  const ByteSpan row = visibility.subspan(leaves[leaf].visibility);
  if (clusters == 0) return add_packed_bits(row, std::span(set.bits).first((world_leaves + 7) / 8));
  Bytes seen((clusters + 7) / 8);
  add_packed_bits(row, seen);
  for (std::size_t bit = 0; bit + 1 < leaves.size(); ++bit) {
    const std::int32_t cluster = leaves[bit + 1].cluster;
    if (cluster >= 0) set.bits[bit / 8] |= (seen[cluster / 8] >> (cluster % 8) & 1) << (bit % 8);
  }
}

}  // namespace mesquite::formats
