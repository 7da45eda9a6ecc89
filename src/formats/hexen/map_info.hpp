// MAPINFO: each map's name, hub and skies.
#pragma once

#include <array>
#include <map>
#include <string>

#include "base/fixed.hpp"
#include "base/name8.hpp"
#include "formats/hexen/words.hpp"

namespace mesquite::formats::hexen {

inline constexpr int last_map = 99;

struct Sky {
  Name8 texture;  // Empty for the game's own.
  Fixed drift;    // In columns a tic.
};

struct MapInfo {
  std::string name = "DEVELOPMENT MAP";
  int hub = 0;          // The original's cluster.
  int warp_number = 0;  // What players call it.
  int next = 1;         // A warp number: where a deathmatch goes when its time is up.
  std::array<Sky, 2> skies;
  bool double_sky = false;  // The second shows through the first.
  bool lightning = false;
  Name8 fade_table = "COLORMAP";
};

// By map number.
std::map<int, MapInfo> read_map_info(Words& words);

}  // namespace mesquite::formats::hexen
