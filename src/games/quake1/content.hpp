// Quake, as the rest of the program sees it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "game/content.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::games::quake1 {

class Assets;

struct Sources {
  game::Identity identity;
  vfs::FileTree files;                // The game's, with its mods' on top.
  std::vector<std::string> own_maps;  // Those of the last mod that has any.
  vfs::FileTree mod_files;            // The mods' alone.
};

// Throws DataError.
std::shared_ptr<const game::Content> load(Sources sources, const Diagnostics& warn);

// Both are null if it is another engine's.
const Assets* assets_of(const game::Content& content);
const vfs::FileTree* mod_files_of(const game::Content& content);

// Equal for demos that start on the same version of the same map.
std::string map_needed_by(const File& demo);

// Whether the files have the map that a demo starts on, in its version.
bool suits_demo(const vfs::FileTree& files, const File& demo);

}  // namespace mesquite::games::quake1
