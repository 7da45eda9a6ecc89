// A game's folders and the pk3 files in them, in the order in which they hide each other.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "games/brush/block_checksum.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::games::quake3 {

inline constexpr std::size_t max_packed_file_size = 256 << 20;

using brush::block_checksum;

class Pak {
 public:
  // Throws DataError.
  Pak(File file, std::string name);

  const File& file() const { return file_; }
  // As servers announce it: "pak6-patch088".
  const std::string& name() const { return name_; }
  const vfs::FileTree& files() const { return files_; }

  std::int32_t checksum() const;
  // What a client shows to prove that it has the pak, for the number that the server has chosen.
  std::int32_t pure_checksum(std::int32_t feed) const;

 private:
  File file_;
  std::string name_;
  vfs::FileTree files_;
  Bytes entry_checksums_;
};

// Such as baseoa, or a mod.
struct GameFolder {
  std::string name;
  std::vector<std::shared_ptr<const Pak>> paks;  // Later ones hide earlier ones.
  vfs::FileTree loose_files;                     // They hide the paks' own.
  // Where its native libraries may lie. Only the installed game's are loaded unasked.
  std::vector<std::filesystem::path> library_folders;
  bool is_installed_game = false;
  std::filesystem::path place;  // Empty unless it is a folder on disk.
};

class SearchPath {
 public:
  struct Member {
    const GameFolder* folder;
    const Pak* pak;
  };

  // The base game first. There is at least one.
  explicit SearchPath(std::vector<std::shared_ptr<const GameFolder>> folders);

  // What a pure server allows: the paks with these checksums, of which the first hides the rest, and of loose files
  // only scripts, menus and demos.
  SearchPath restricted_to(std::span<const std::int32_t> checksums) const;

  const vfs::FileTree& files() const { return files_; }
  std::span<const std::shared_ptr<const GameFolder>> folders() const { return folders_; }
  // Those that hide others come first.
  std::span<const Member> paks() const { return paks_; }
  // The first pak with that file, or null.
  const Member* pak_with(std::string_view path) const;

 private:
  SearchPath() = default;

  std::vector<std::shared_ptr<const GameFolder>> folders_;
  std::vector<Member> paks_;
  vfs::FileTree files_;
};

}  // namespace mesquite::games::quake3
