#include "games/quake3/bots/navigation/map_entities.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/quake/entity_text.hpp"
#include "games/quake3/common/info_string.hpp"

namespace mesquite::games::quake3::bots {

std::optional<std::string_view> MapEntity::find(std::string_view key) const {
  const auto found =
      std::find_if(properties.rbegin(), properties.rend(), [&](const auto& property) { return property.first == key; });
  if (found == properties.rend()) return std::nullopt;
  return found->second;
}

int MapEntity::integer(std::string_view key) const { return leading_integer(text(key)); }

float MapEntity::number(std::string_view key) const { return static_cast<float>(leading_number(text(key))); }

Vec3 MapEntity::vector(std::string_view key) const {
  Vec3 value;
  std::string_view rest = text(key);
  for (int axis = 0; axis < 3; ++axis) {
    rest = trim(rest);
    value[axis] = static_cast<float>(leading_number(rest));
    rest.remove_prefix(std::min(rest.find_first_of(" \t"), rest.size()));
  }
  return value;
}

int MapEntity::model() const {
  const std::string_view name = text("model");
  return name.empty() ? 0 : leading_integer(name.substr(1));
}

std::vector<MapEntity> read_map_entities(std::string_view text, std::string_view where) {
  std::vector<MapEntity> entities;
  for (const formats::quake::TextEntity& read : formats::quake::read_entities(text, where)) {
    MapEntity& entity = entities.emplace_back();
    for (const auto& [key, value] : read) entity.properties.emplace_back(key, value);
  }
  return entities;
}

}  // namespace mesquite::games::quake3::bots
