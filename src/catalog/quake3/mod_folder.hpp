// A Quake III game or mod is a folder of pk3 files and loose ones, which may itself have come in a zip.
#pragma once

#include <optional>
#include <string>

#include "catalog/unpacker.hpp"
#include "games/quake3/files/search_path.hpp"

namespace mesquite::catalog::quake3 {

struct ModFolder {
  games::quake3::GameFolder folder;
  bool is_loose = false;  // It came without a folder, and is named for its file.
};

// Both throw DataError.

// It may lead through a zip.
games::quake3::GameFolder read_base_folder(const std::string& folder);
// However deep in the folder or zip it lies. Nothing if there is no sign of one.
std::optional<ModFolder> read_mod(const Contents& contents, bool is_surely_for_quake3);

}  // namespace mesquite::catalog::quake3
