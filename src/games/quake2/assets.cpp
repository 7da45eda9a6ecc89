#include "games/quake2/assets.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/tolerance.hpp"
#include "formats/quake/art.hpp"
#include "games/console/music_files.hpp"
#include "games/quake2/collision/collision_map.hpp"

namespace mesquite::games::quake2 {

std::string map_path(std::string_view name) { return fmt::format("maps/{}.bsp", name); }

std::string map_name(std::string_view path) {
  std::string name = to_lower(path);
  if (name.starts_with("maps/")) name.erase(0, 5);
  if (name.ends_with(".bsp")) name.resize(name.size() - 4);
  return name;
}

std::vector<std::string> playable_maps(const vfs::FileTree& files) {
  std::vector<std::string> names = files.paths("maps/", ".bsp");
  for (std::string& name : names) name = map_name(name);
  return names;
}

Assets::Assets(vfs::FileTree files, std::string name, Diagnostics warn, std::vector<GameFolder> folders)
    : files_(std::move(files)),
      name_(std::move(name)),
      folders_(std::move(folders)),
      warn_(std::move(warn)),
      art_(files_, name_, warn_) {}

File Assets::require(std::string_view path) const {
  if (std::optional<File> file = files_.find(path)) return std::move(*file);
  throw DataError(printable(path), fmt::format("there is no such file in {}", name_),
                  "Check that all of the game and of its mod are there.");
}

std::shared_ptr<const CollisionMap> Assets::collision(std::string_view path) const {
  const std::scoped_lock lock(mutex_);
  std::weak_ptr<const CollisionMap>& known = collision_maps_[to_lower(path)];
  std::shared_ptr<const CollisionMap> map = known.lock();
  if (!map) known = map = std::make_shared<CollisionMap>(art_.bsp(path));
  return map;
}

// The game itself names sounds that it lacks, so that is no cause for a warning.
std::shared_ptr<const formats::Sound> Assets::sound(std::string_view name) const {
  const std::string path = name.starts_with('#') ? to_lower(name.substr(1)) : "sound/" + to_lower(name);
  if (!files_.contains(path)) return nullptr;
  const std::scoped_lock lock(mutex_);
  const auto [entry, is_new] = sounds_.try_emplace(path);
  if (is_new) {
    entry->second =
        or_warning(warn_, [&] { return std::make_shared<formats::Sound>(formats::quake::read_sound(require(path))); });
  }
  return entry->second;
}

std::shared_ptr<const scene::MusicCue> Assets::music(int track) const {
  return console::find_music(files_, {fmt::format("music/{:02}", track), fmt::format("music/track{:02}", track)},
                             warn_);
}

}  // namespace mesquite::games::quake2
