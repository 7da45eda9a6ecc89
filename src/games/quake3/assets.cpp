#include "games/quake3/assets.hpp"

#include "base/text.hpp"

namespace mesquite::games::quake3 {

Assets::Assets(SearchPath path, Diagnostics warn) : path_(std::move(path)), warn_(std::move(warn)) {
  // OpenArena keeps Quake III's name on the network, and gives protocol 68 a number of its own.
  edition_ = {.name = "Quake3Arena", .protocol = is_open_arena(path_.files()) ? 71 : 68};
}

std::string_view Assets::mod_name() const {
  const std::string& name = path_.folders().back()->name;
  return name != path_.folders().front()->name ? name : std::string_view();
}

std::shared_ptr<const CollisionMap> Assets::map(std::string_view name) const {
  const std::string path = map_path(name);
  const std::scoped_lock lock(mutex_);
  if (const auto kept = maps_.find(path); kept != maps_.end()) {
    if (auto loaded = kept->second.lock()) return loaded;
  }
  std::optional<File> file = files().find(path);
  if (!file) {
    throw DataError(printable(path), "the game has no such map",
                    "Check the name, or add the pk3 that holds it with --mod.");
  }
  auto loaded = std::make_shared<const CollisionMap>(
      std::make_shared<const formats::quake3::Map>(formats::quake3::read_map(std::move(*file))));
  maps_[path] = loaded;
  return loaded;
}

std::string map_path(std::string_view name) {
  std::string path = to_lower(name);
  if (!path.starts_with("maps/")) path.insert(0, "maps/");
  return path.ends_with(".bsp") ? path : path + ".bsp";
}

bool is_open_arena(const vfs::FileTree& files) {
  // Its first pak is enough to tell.
  return files.contains("scripts/oasky.shader");
}

}  // namespace mesquite::games::quake3
