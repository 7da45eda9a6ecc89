// A Quake game or mod is a folder: loose files, and over them pak0.pak, pak1.pak and so on.
#pragma once

#include <optional>
#include <string>

#include "catalog/unpacker.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::catalog::quake {

// Of "pak2.pak", 2.
std::optional<int> pak_number(std::string_view path);

// With its closing slash. It may lead through a zip.
std::string folder_of(std::string_view path);

// All throw DataError.

// One that is for Quake II is refused.
void add_pak(vfs::FileTree& tree, const File& pak);
vfs::FileTree read_folder(const std::string& folder);
// A mod, however deep in the folder or zip it lies, or a single map, program or pak. Nothing if there is no sign of
// one.
std::optional<vfs::FileTree> read_mod(const Contents& contents, bool is_surely_for_quake);

}  // namespace mesquite::catalog::quake
