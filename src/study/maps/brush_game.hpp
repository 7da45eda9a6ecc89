// The files of any of the Quakes, and which of them the mods brought.
#pragma once

#include <string>
#include <vector>

#include "game/content.hpp"
#include "study/maps/brush_map.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::study {

struct BrushGame {
  // Of one of the Quakes. It must outlive this.
  explicit BrushGame(const game::Content& source);

  // Those of `own_files`, without folder or ending.
  std::vector<std::string> own_maps() const;
  // "maps/e1m1.bsp" of "E1M1", or the first map's if the name is empty. Throws DataError if there is none.
  std::string path_of_map(std::string_view name) const;

  const game::Content& content;
  BrushFormat format = BrushFormat::Quake;
  const vfs::FileTree* files = nullptr;
  vfs::FileTree own_files;  // The mods', or with no mod the game's.
  Diagnostics warn;
};

// "e1m1" of "maps/E1M1.bsp".
std::string brush_map_name(std::string_view path);

}  // namespace mesquite::study
