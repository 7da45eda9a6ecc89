#include "formats/lit_map.hpp"

#include <algorithm>

namespace mesquite::formats {

std::size_t LitMap::leaf_at(Vec3 point) const {
  std::int32_t child = parts[0].root;
  while (child >= 0) child = nodes[child].children[nodes[child].plane.height_of(point) > 0 ? 0 : 1];
  return static_cast<std::uint32_t>(~child);
}

// A zero in a row is followed by the number of zeros that it stands for.
void LitMap::add_visible_from(std::size_t leaf, LeafSet& set) const {
  set.bits.resize(leaves.size() / 8 + 1);
  if (leaf == 0 || leaves[leaf].visibility < 0) {
    std::ranges::fill(set.bits, 0xFF);
    return;
  }
  const ByteSpan row = visibility.subspan(leaves[leaf].visibility);
  for (std::size_t from = 0, to = 0; from < row.size() && to < (world_leaves + 7) / 8; ++from) {
    if (row[from] != 0) {
      set.bits[to++] |= row[from];
    } else if (++from < row.size()) {
      to += row[from];
    }
  }
}

}  // namespace mesquite::formats
