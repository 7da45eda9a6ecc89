// Turns a built tree into lumps.
#pragma once

#include <cstddef>

#include "formats/doom/map.hpp"

namespace mesquite::formats::doom {

// The original reads indices and offsets as signed 16-bit numbers.
inline constexpr std::size_t max_classic_entries = 0x8000;
// The extended format widens every index but a seg's line.
inline constexpr std::size_t max_extended_lines = 0xffff;

struct TreeLumps {
  Bytes vertices;
  Bytes segs;
  Bytes subsectors;
  Bytes nodes;
};

bool fits_classic_format(const Map& map);

// In the classic format if it fits, else the extended one (XNOD), else with vertices alone.
// Vertices from `drawn_vertices` on are those that the builder added.
TreeLumps write_tree(const Map& map, std::size_t drawn_vertices);

}  // namespace mesquite::formats::doom
