// MAPHEAD and GAMEMAPS: floors of 64 by 64 tiles, each with a plane of walls and a plane of objects.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace mesquite::formats::wolf {

inline constexpr int map_side = 64;
inline constexpr std::size_t max_maps = 100;

struct Map {
  using Plane = std::array<std::uint16_t, std::size_t{map_side} * map_side>;  // Row by row, from the north-west.

  std::string where;  // "GAMEMAPS.WL1: map 3", for messages.
  Plane walls{};
  Plane objects{};
};

// Its functions throw DataError.
class MapFile {
 public:
  MapFile(const File& head, File maps);

  // From 0.
  bool has(int index) const;
  Map read(int index) const;

 private:
  File maps_;
  std::uint16_t run_tag_ = 0;
  std::vector<std::uint32_t> offsets_;  // Zero where there is no map.
};

}  // namespace mesquite::formats::wolf
