// Where a player would get to: a rough model of the game's own movement, through the areas.
#pragma once

#include <cstdint>
#include <optional>

#include "games/quake3/bots/navigation/surroundings.hpp"

namespace mesquite::games::quake3::bots {

// Any more are left out. Games ask for thirty at most.
inline constexpr int max_predicted_frames = 1000;

// What can end a prediction early. The modules fix these numbers.
namespace stop_on {
inline constexpr std::int32_t landing = 0x1;
inline constexpr std::int32_t leaving_ground = 0x2;
inline constexpr std::int32_t water = 0x4;
inline constexpr std::int32_t slime = 0x8;
inline constexpr std::int32_t lava = 0x10;
inline constexpr std::int32_t hard_landing = 0x20;
inline constexpr std::int32_t gap = 0x40;
inline constexpr std::int32_t jump_pad = 0x80;
inline constexpr std::int32_t teleporter = 0x100;
inline constexpr std::int32_t entering_area = 0x200;
inline constexpr std::int32_t landing_in_area = 0x400;
inline constexpr std::int32_t touching_box = 0x800;
inline constexpr std::int32_t cluster_portal = 0x1000;
inline constexpr std::int32_t harm = slime | lava | hard_landing;
}  // namespace stop_on

struct Attempt {
  Vec3 origin;
  Vec3 velocity;
  std::int32_t stance = posture::standing;
  bool is_on_ground = false;
  Vec3 command;  // The velocity wished for. Upwards jumps, and strongly downwards crouches.
  int command_frames = 0;
  int frames = 0;
  float frame_time = 0.1F;
  std::int32_t stops = 0;
  int stop_area = 0;
  Box stop_box;
};

// As the modules lay out `aas_clientmove_t`.
struct Outcome {
  Vec3 end;
  std::int32_t area = 0;
  Vec3 velocity;
  AreaTrace last_trace;
  std::int32_t stance = 0;
  std::int32_t stops = 0;  // Those that ended it.
  std::int32_t contents = 0;
  float time = 0;
  std::int32_t frames = 0;
};
static_assert(sizeof(Outcome) == 84);

// Nothing if the player is stuck.
std::optional<Outcome> predict(const Surroundings& surroundings, const Attempt& attempt);

}  // namespace mesquite::games::quake3::bots
