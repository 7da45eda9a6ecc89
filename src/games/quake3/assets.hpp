// A game's files, and what is decoded from them once for all who use it. Thread-safe.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "games/quake3/collision/collision_map.hpp"
#include "games/quake3/files/search_path.hpp"

namespace mesquite::games::quake3 {

// What sets one game of this engine apart from another on the network and in demos' names.
struct Edition {
  std::string name;  // As servers announce it.
  int protocol = 68;
};

class Assets {
 public:
  Assets(SearchPath path, Diagnostics warn);

  const SearchPath& path() const { return path_; }
  const vfs::FileTree& files() const { return path_.files(); }
  const Diagnostics& warn() const { return warn_; }
  const Edition& edition() const { return edition_; }
  // The mod's folder, as `fs_game` has it. Empty for the base game.
  std::string_view mod_name() const;

  // By its name alone, "oa_dm1", or by its path. It is kept for as long as anyone uses it. Throws DataError.
  std::shared_ptr<const CollisionMap> map(std::string_view name) const;

 private:
  SearchPath path_;
  Diagnostics warn_;
  Edition edition_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::weak_ptr<const CollisionMap>> maps_;
};

// "oa_dm1" and "maps/oa_dm1.bsp" both give the latter.
std::string map_path(std::string_view name);

bool is_open_arena(const vfs::FileTree& files);

}  // namespace mesquite::games::quake3
