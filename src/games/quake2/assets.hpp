// A game's files, decoded on first use. Immutable to its users, and safe on any thread.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "formats/sound.hpp"
#include "games/quake2/art.hpp"
#include "scene/soundscape.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::games::quake2 {

class CollisionMap;

std::string map_path(std::string_view name);
// "base1" of "maps/BASE1.bsp".
std::string map_name(std::string_view path);
std::vector<std::string> playable_maps(const vfs::FileTree& files);

// One of those that the files came from. A game library may lie in it, or be installed under its name.
struct GameFolder {
  std::string name = "baseq2";
  std::filesystem::path path;  // Empty if it is not a folder on disk.
  vfs::FileTree files;         // Its own.
};

class Assets {
 public:
  // `name` is for messages. The game's own folder is the first, and its mods' follow.
  Assets(vfs::FileTree files, std::string name, Diagnostics warn,
         std::vector<GameFolder> folders = std::vector<GameFolder>(1));

  const vfs::FileTree& files() const { return files_; }
  const std::string& name() const { return name_; }
  const std::vector<GameFolder>& folders() const { return folders_; }
  const Diagnostics& warn() const { return warn_; }

  const Art& art() const { return art_; }

  // Both throw DataError. A map is kept only while it is in use.
  File require(std::string_view path) const;
  std::shared_ptr<const CollisionMap> collision(std::string_view path) const;

  // These are null, with at most one warning, if it is missing or damaged.
  // The name is within sound/, unless it starts with '#'.
  std::shared_ptr<const formats::Sound> sound(std::string_view name) const;
  std::shared_ptr<const scene::MusicCue> music(int track) const;

 private:
  vfs::FileTree files_;
  std::string name_;
  std::vector<GameFolder> folders_;
  Diagnostics warn_;
  Art art_;

  mutable std::mutex mutex_;
  mutable std::map<std::string, std::weak_ptr<const CollisionMap>, std::less<>> collision_maps_;
  mutable std::map<std::string, std::shared_ptr<const formats::Sound>, std::less<>> sounds_;
};

}  // namespace mesquite::games::quake2
