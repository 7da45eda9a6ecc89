// Whole files on disk. Failures are DataErrors that name the file.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>

#include "base/bytes.hpp"

namespace mesquite {

// A file's contents, from disk or from inside an archive. Copies share the bytes.
struct File {
  std::string name;  // As the user knows it, for messages: "mods/castle.zip/castle.wad".
  ByteSpan bytes;
  std::shared_ptr<const void> owner;

  static File holding(std::string name, Bytes bytes);
};

inline constexpr std::size_t max_file_size = std::size_t{2} << 30;

// A private copy, safe against the file changing. Only regular files are read: a pipe or device could hang.
File read_file(const std::filesystem::path& path, std::size_t max_size = max_file_size);

// Costs only the pages that are touched, but the file must not shrink while it is in use. For installed games.
File map_file(const std::filesystem::path& path);

// Either the whole new file is there afterwards, or the old one is untouched. Creates missing folders.
void write_file_atomically(const std::filesystem::path& path, ByteSpan bytes);

}  // namespace mesquite
