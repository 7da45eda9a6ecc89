// The entities that the map was made with, as keys and values.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/vec3.hpp"

namespace mesquite::games::quake3::bots {

struct MapEntity {
  std::vector<std::pair<std::string, std::string>> properties;

  // Keys match exactly, and the last of two counts.
  std::optional<std::string_view> find(std::string_view key) const;
  // Empty, or zero, if it is absent.
  std::string_view text(std::string_view key) const { return find(key).value_or(std::string_view()); }
  int integer(std::string_view key) const;
  float number(std::string_view key) const;
  Vec3 vector(std::string_view key) const;
  // The 3 of "model" "*3".
  int model() const;
};

// The modules number them from 1. Throws DataError.
std::vector<MapEntity> read_map_entities(std::string_view text, std::string_view where);

}  // namespace mesquite::games::quake3::bots
