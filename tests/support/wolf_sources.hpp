// From made-up files to the game, without the catalog.
#pragma once

#include "games/wolf/sources.hpp"
#include "support/wolf_files.hpp"

namespace mesquite::test {

inline games::wolf::Sources sources_of(const WolfFiles& files) {
  games::wolf::Sources sources;
  auto member = sources.files.begin();
  for (const char* stem : {"VSWAP", "GAMEMAPS", "MAPHEAD", "VGAGRAPH", "VGAHEAD", "VGADICT", "AUDIOT", "AUDIOHED"}) {
    const auto& [name, bytes] = *files.lower_bound(stem);
    *member++ = File::holding(name, bytes);
  }
  return sources;
}

}  // namespace mesquite::test
