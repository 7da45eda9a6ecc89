// A game or mod of Quake or Quake II is a folder: loose files, and over them pak0.pak, pak1.pak and so on.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/unpacker.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::catalog::quake {

// How one of the two lays out its folders.
struct FolderCustoms {
  bool (*is_sign_of_mod)(const Item& item) = nullptr;
  std::vector<std::string_view> inner_folders;  // Between slashes.
  bool loads_every_pak = false;                 // Otherwise those with no number count only if there are no others.
};

// Of "pak2.pak", 2.
std::optional<int> pak_number(std::string_view path);

// With its closing slash. It may lead through a zip, as may the paths below.
std::string folder_of(std::string_view path);

// A pak with a name of its own, as among downloads, has nothing to do with what lies around it.
bool owns_folder(const File& file);

// All throw DataError.

// In any letter case.
bool exists(const std::string& path);
File read_item(const Item& item);
vfs::FileTree read_folder(const std::string& folder, const FolderCustoms& customs);
// A mod's folder, however deep in the package it lies. Nothing if there is no sign of one.
std::optional<std::string> find_root(const Contents& contents, const FolderCustoms& customs, bool is_surely_a_mod);
vfs::FileTree read_under(const std::string& root, std::span<const Item> items, const FolderCustoms& customs);

}  // namespace mesquite::catalog::quake
