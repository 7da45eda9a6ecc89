#include "games/quake2/assets.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/quake2/collision/collision_map.hpp"

namespace mesquite::games::quake2 {

std::vector<std::string> playable_maps(const vfs::FileTree& files) {
  std::vector<std::string> names = files.paths("maps/", ".bsp");
  for (std::string& name : names) name = map_name(name);
  return names;
}

Assets::Assets(vfs::FileTree files, std::string name, Diagnostics warn, std::vector<GameFolder> folders)
    : GameFiles(std::move(files), std::move(name), std::move(warn)), folders_(std::move(folders)) {}

std::shared_ptr<const CollisionMap> Assets::collision(std::string_view path) const {
  const std::scoped_lock lock(mutex_);
  std::weak_ptr<const CollisionMap>& known = collision_maps_[to_lower(path)];
  std::shared_ptr<const CollisionMap> map = known.lock();
  if (!map) known = map = std::make_shared<CollisionMap>(art_.bsp(path));
  return map;
}

std::shared_ptr<const formats::Sound> Assets::sound(std::string_view name) const {
  return sound_at(name.starts_with('#') ? to_lower(name.substr(1)) : "sound/" + to_lower(name));
}

std::shared_ptr<const scene::MusicCue> Assets::music(int track) const {
  return find_music({fmt::format("music/{:02}", track), fmt::format("music/track{:02}", track)});
}

}  // namespace mesquite::games::quake2
