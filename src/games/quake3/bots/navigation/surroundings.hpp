// What a player's body would meet, among both the map's areas and the entities of this frame.
#pragma once

#include <cstdint>

#include "games/quake3/bots/bot_world.hpp"
#include "games/quake3/bots/navigation/navigation.hpp"

namespace mesquite::games::quake3::bots {

inline constexpr std::int32_t liquids = contents::water | contents::slime | contents::lava;
inline constexpr std::int32_t walls = contents::solid | contents::player_clip;

constexpr Vec3 up_by(float height) { return {0, 0, height}; }

inline bool is_swimming(const BotWorld& world, Vec3 origin) {
  return (world.contents_at(origin - up_by(2)) & liquids) != 0;
}

// For the length of one question.
struct Surroundings {
  const Navigation& navigation;
  const BotWorld& world;
  int self = -1;  // The entity that is asking. If it is negative, all entities are ignored.

  AreaTrace trace(Vec3 start, Vec3 end, std::int32_t stance) const;
  bool is_floor(const AreaTrace& trace) const {
    return navigation.areas().normal_of(trace).z > navigation.physics().least_floor_normal;
  }
  bool is_on_ground(Vec3 origin, std::int32_t stance) const;
};

}  // namespace mesquite::games::quake3::bots
