// The files that make up a game of Doom's family.
#pragma once

#include <vector>

#include "base/files.hpp"
#include "vfs/wad.hpp"

namespace mesquite::games::sector {

struct Sources {
  vfs::Wad game;
  std::vector<vfs::Wad> mods;
  std::vector<File> patches;  // DeHackEd, applied after the DEHACKED lumps of all the WADs.
};

}  // namespace mesquite::games::sector
