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
#include "games/console/game_files.hpp"
#include "games/quake2/art.hpp"
#include "scene/soundscape.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::games::quake2 {

class CollisionMap;

using console::map_name;
using console::map_path;

std::vector<std::string> playable_maps(const vfs::FileTree& files);

// One of those that the files came from. A game library may lie in it, or be installed under its name.
struct GameFolder {
  std::string name = "baseq2";
  std::filesystem::path path;  // Empty if it is not a folder on disk.
  vfs::FileTree files;         // Its own.
};

class Assets : public console::GameFiles {
 public:
  // `name` is for messages. The game's own folder is the first, and its mods' follow.
  Assets(vfs::FileTree files, std::string name, Diagnostics warn,
         std::vector<GameFolder> folders = std::vector<GameFolder>(1));

  const std::vector<GameFolder>& folders() const { return folders_; }

  const Art& art() const { return art_; }

  // Throws DataError. A map is kept only while it is in use.
  std::shared_ptr<const CollisionMap> collision(std::string_view path) const;

  // These are null, with at most one warning, if it is missing or damaged.
  // The name is within sound/, unless it starts with '#'.
  std::shared_ptr<const formats::Sound> sound(std::string_view name) const;
  std::shared_ptr<const scene::MusicCue> music(int track) const;

 private:
  std::vector<GameFolder> folders_;
  Art art_{files(), name(), warn()};

  mutable std::mutex mutex_;
  mutable std::map<std::string, std::weak_ptr<const CollisionMap>, std::less<>> collision_maps_;
};

}  // namespace mesquite::games::quake2
