// The files of Quake or Quake II with its mods, and what both games find among them in the same way.
#pragma once

#include <initializer_list>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "formats/sound.hpp"
#include "scene/soundscape.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::games::console {

std::string map_path(std::string_view name);
// "e1m1" of "maps/E1M1.bsp".
std::string map_name(std::string_view path);

// Throws DataError, which names the game, if it is missing.
File require_file(const vfs::FileTree& files, std::string_view path, std::string_view game_name);

// Immutable to its users, and safe on any thread.
class GameFiles {
 public:
  // `name` is for messages.
  GameFiles(vfs::FileTree files, std::string name, Diagnostics warn);

  const vfs::FileTree& files() const { return files_; }
  const std::string& name() const { return name_; }
  const Diagnostics& warn() const { return warn_; }

  // Both throw DataError.
  File require(std::string_view path) const { return require_file(files_, path, name_); }
  // The first of the paths that is there. Otherwise the error lists the files with that extension.
  File require_demo(std::string_view wanted, std::initializer_list<std::string> paths,
                    std::string_view extension) const;

 protected:
  // Both are null, with at most one warning, if it is missing or damaged.
  std::shared_ptr<const formats::Sound> sound_at(const std::string& path) const;
  // A recording that stands in for a CD's track: the first of these that is there, with any sound format's extension.
  std::shared_ptr<const scene::MusicCue> find_music(std::initializer_list<std::string> stems) const;

 private:
  vfs::FileTree files_;
  std::string name_;
  Diagnostics warn_;

  mutable std::mutex sounds_mutex_;
  mutable std::map<std::string, std::shared_ptr<const formats::Sound>> sounds_;
};

}  // namespace mesquite::games::console
