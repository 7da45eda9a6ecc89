// What bots know of the things that can be picked up.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "base/vec3.hpp"
#include "games/quake3/script/reader.hpp"

namespace mesquite::games::quake3::bots {

inline constexpr std::size_t max_item_kinds = 1024;

struct ItemKind {
  std::string class_name;  // As maps and weights have it: "weapon_railgun".
  std::string name;        // As players say it: "Railgun".
  std::int32_t model = 0;  // By which it is known among the game's entities.
  float respawn_time = 0;
  Box box;
};

// Throws DataError.
std::vector<ItemKind> read_item_kinds(script::Reader& reader);

}  // namespace mesquite::games::quake3::bots
