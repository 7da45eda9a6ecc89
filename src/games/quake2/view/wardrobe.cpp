#include "games/quake2/view/wardrobe.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace mesquite::games::quake2 {
namespace {

constexpr std::string_view default_folder = "players/male/";
constexpr std::string_view default_skin = "grunt";

}  // namespace

Wardrobe::Wardrobe(const Assets& assets, const KnownLevel& level, std::shared_ptr<const formats::LitMap> map)
    : assets_(assets), level_(level), map_(std::move(map)) {}

void Wardrobe::forget_if_changed() {
  if (std::exchange(config_changes_, level_.config_changes) == level_.config_changes) return;
  models_.clear();
  outfits_.clear();
}

const Model& Wardrobe::model(std::string_view path) {
  forget_if_changed();
  auto found = models_.find(path);
  if (found == models_.end()) found = models_.emplace(path, assets_.art().model(path, map_)).first;
  return found->second;
}

// Model 1 is the map, which is drawn already.
const Model& Wardrobe::model(int number) {
  return model(number > 1 && number < max_precached ? level_.config_string(config::models + number) : "");
}

Outfit Wardrobe::dress(std::string_view description) {
  const auto take = [&](std::string_view stops) {
    const std::string_view word = description.substr(0, description.find_first_of(stops));
    description.remove_prefix(std::min(word.size() + 1, description.size()));
    return word;
  };
  const std::string name(take("\\"));
  const std::string own_folder = fmt::format("players/{}/", take("/\\"));
  // A team's colours matter more than a body that does not have them.
  for (const auto& [folder, skin] : {std::pair<std::string_view, std::string_view>(own_folder, description),
                                     {default_folder, description},
                                     {default_folder, default_skin}}) {
    Outfit outfit{name, std::string(folder), fmt::format("/{}{}_i.pcx", folder, skin),
                  model(fmt::format("{}tris.md2", folder)), assets_.art().skin(fmt::format("{}{}.pcx", folder, skin))};
    if (outfit.body && outfit.skin) return outfit;
  }
  return {.name = name, .folder = std::string(default_folder)};
}

const Outfit& Wardrobe::outfit(int player) {
  forget_if_changed();
  const auto [entry, is_new] = outfits_.try_emplace(player & (max_players - 1));
  if (is_new) entry->second = dress(level_.config_string(config::players + entry->first));
  return entry->second;
}

// The game lists these among its models, each with a leading '#'.
const Model& Wardrobe::weapon(int player, int number) {
  const std::string& folder = outfit(player).folder;
  for (int place = 1; place < max_precached && number > 0; ++place) {
    const std::string_view name = level_.config_string(config::models + place);
    if (!name.starts_with('#') || --number > 0) continue;
    if (const Model& own = model(folder + std::string(name.substr(1)))) return own;
  }
  const Model& plain = model(folder + "weapon.md2");
  return plain ? plain : model(fmt::format("{}weapon.md2", default_folder));
}

std::shared_ptr<const formats::Sound> Wardrobe::sound(std::string_view name, int entity) {
  if (!name.starts_with('*')) return name.empty() ? nullptr : assets_.sound(name);
  name.remove_prefix(1);
  const std::string& folder = outfit(entity - 1).folder;
  // The first two voices are kept with the other sounds, and later ones with their bodies.
  for (const std::string& path :
       {folder + std::string(name), fmt::format("sound/player/{}{}", folder.substr(8), name)}) {
    if (assets_.files().contains(path)) return assets_.sound('#' + path);
  }
  return assets_.sound(fmt::format("player/male/{}", name));
}

}  // namespace mesquite::games::quake2
