// Somewhere that a bot wants to be.
#pragma once

#include <cstdint>

#include "base/vec3.hpp"

namespace mesquite::games::quake3::bots {

// As the modules lay out `bot_goal_t`.
struct Goal {
  enum Flag : std::int32_t { Item = 1, Roam = 2, Dropped = 4 };

  Vec3 origin;
  std::int32_t area = 0;
  Box box;  // About the origin.
  std::int32_t entity = 0;
  std::int32_t number = 0;
  std::int32_t flags = 0;
  std::int32_t item_kind = 0;
};
static_assert(sizeof(Goal) == 56);

}  // namespace mesquite::games::quake3::bots
