// Each game's cheats, which bring weapons, items and places within the reach of a player with no plan.
#pragma once

#include <string_view>
#include <vector>

namespace mesquite::soak {

// They are typed, or given to the console if there is one. A '#' stands for any digit, and a '@' for any map.
struct Cheats {
  std::string_view god;
  std::vector<std::string_view> gifts;
  std::vector<std::string_view> upsets;  // These may end a life or a level.
};

Cheats cheats_of(std::string_view game_id);

}  // namespace mesquite::soak
