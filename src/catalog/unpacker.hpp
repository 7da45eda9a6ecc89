// Turns a file, a folder or a zip into a flat list of classified files, within limits. Nothing is written to disk.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"
#include "catalog/kind.hpp"
#include "vfs/zip.hpp"

namespace mesquite::catalog {

inline constexpr std::size_t max_unpacked_bytes = std::size_t{512} << 20;
inline constexpr int max_zip_nesting = 4;

// A file or folder that exists, and what was typed after it if it is a zip: "castle.zip" and "extras/hard.wad".
struct Location {
  std::filesystem::path path;
  std::string inside;
};

// A file that has been looked at but not yet read.
struct Item {
  std::string name;
  std::string package;  // The name of the nearest zip around it, or else of the folder that was named.
  Kind kind;
  std::size_t size = 0;
  std::filesystem::path path;  // On disk, or else...
  std::shared_ptr<const vfs::Zip> zip;
  const vfs::Zip::Entry* entry = nullptr;

  // Why it cannot be used.
  DataError refusal() const;
};

struct Contents {
  std::string name;
  std::vector<Item> items;  // In order of name.
  bool is_package = true;   // Otherwise the user named the one item itself.
};

// One serves a whole request, since the limit on bytes is for all its files together. Its functions throw DataError.
class Unpacker {
 public:
  // Leaves the zips in a folder closed.
  Contents list(const Location& location);
  // Given `on_bad_zip`, a zip in a folder that cannot be opened is reported to it, and the rest go on.
  Contents unpack(const Location& location, const Diagnostics& on_bad_zip = {});

  // Checks the limit for all of them before it reads any.
  std::vector<File> read(std::span<const Item> items);
  // Maps it if it is on disk.
  File read_game(const Item& item);

 private:
  void open_zip(const Item& item, int nesting, std::size_t& entry_count, std::vector<Item>& items);

  std::size_t bytes_left_ = max_unpacked_bytes;
};

}  // namespace mesquite::catalog
