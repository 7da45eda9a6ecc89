#include "study/maps/brush_game.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "game/naming.hpp"
#include "games/quake1/assets.hpp"
#include "games/quake1/content.hpp"
#include "games/quake2/content.hpp"
#include "games/quake3/assets.hpp"
#include "games/quake3/content.hpp"

namespace mesquite::study {
namespace {

std::vector<std::string> maps_among(const vfs::FileTree& files, BrushFormat format) {
  return format == BrushFormat::Quake ? games::quake1::playable_maps(files) : games::quake2::playable_maps(files);
}

}  // namespace

BrushGame::BrushGame(const game::Content& source) : content(source) {
  const auto adopt = [&](BrushFormat its_format, const auto& assets) {
    format = its_format;
    files = &assets.files();
    warn = assets.warn();
  };
  if (const auto* first = games::quake1::assets_of(content)) {
    adopt(BrushFormat::Quake, *first);
    own_files = *games::quake1::mod_files_of(content);
  } else if (const auto* second = games::quake2::assets_of(content)) {
    adopt(BrushFormat::Quake2, *second);
    for (const auto& folder : std::span(second->folders()).subspan(1)) own_files.add_tree(folder.files);
  } else if (const auto* third = games::quake3::assets_of(content)) {
    adopt(BrushFormat::Quake3, *third);
    for (const auto& folder : third->path().folders().subspan(1)) {
      for (const auto& pak : folder->paks) own_files.add_tree(pak->files());
      own_files.add_tree(folder->loose_files);
    }
  } else {
    throw DataError(content.identity().name, "it has no maps that can be looked into", "Name another game.");
  }
  if (content.identity().files.size() == 1) own_files = *files;
}

std::vector<std::string> BrushGame::own_maps() const { return maps_among(own_files, format); }

std::string BrushGame::path_of_map(std::string_view name) const {
  constexpr std::size_t most_listed = 20;
  std::vector<std::string> maps = own_maps();
  if (maps.empty()) maps = maps_among(*files, format);
  if (name.empty() && !maps.empty())
    name = std::ranges::count(maps, "start") > 0 ? std::string_view("start") : maps.front();
  if (std::string path = games::quake2::map_path(brush_map_name(name)); files->contains(path)) return path;
  const auto listed = std::span(maps).first(std::min(maps.size(), most_listed));
  throw DataError(game::name_with_mods(content.identity()), printable(fmt::format("there is no map {}", name)),
                  maps.empty() ? "It has no maps at all."
                               : printable(fmt::format("It has {}{}.", fmt::join(listed, ", "),
                                                       maps.size() > most_listed ? " and more" : "")));
}

std::string brush_map_name(std::string_view path) { return games::console::map_name(path); }

}  // namespace mesquite::study
