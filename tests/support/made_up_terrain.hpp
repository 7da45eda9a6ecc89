// Terrains that need no file: each texel is a function of its place.
#pragma once

#include <bit>
#include <cmath>

#include "terrain/layout.hpp"

namespace mesquite::test {

inline terrain::Header terrain_header(terrain::Cell texels, int texels_per_cell = 8) {
  return {.heights = {{texels.x / texels_per_cell + 1, texels.y / texels_per_cell + 1}},
          .colours = {texels},
          .extent = {static_cast<double>(texels.x), static_cast<double>(texels.y)},
          .height_step = 0.01F,
          .sun = {0.6F, 0, 0.8F}};
}

// `texel_at` takes a column and a row of the page's level.
terrain::Page page_of(terrain::PageId id, const auto& texel_at) {
  using terrain::page_side;
  terrain::Page page(terrain::page_area);
  for (int i = 0; i < page_side * page_side; ++i)
    page[i] = texel_at(id.cell.x * page_side + i % page_side, id.cell.y * page_side + i / page_side);
  return page;
}

// Its levels disagree, so that a crack or a jump between them would be large.
inline terrain::Page rough_hills(terrain::PageId id) {
  return page_of(id, [&](int x, int y) {
    return std::bit_cast<std::uint32_t>(
        static_cast<float>((x * 7 + y * 13 + x / 3 * (y % 64)) % 11 * 2 + id.level * 9));
  });
}

}  // namespace mesquite::test
