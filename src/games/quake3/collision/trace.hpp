// The question that collision is asked, and its answer.
#pragma once

#include <array>
#include <cstdint>

#include "base/vec3.hpp"

namespace mesquite::games::quake3 {

// Bits of what fills a place.
namespace contents {
inline constexpr std::int32_t solid = 1;
inline constexpr std::int32_t lava = 8;
inline constexpr std::int32_t slime = 16;
inline constexpr std::int32_t water = 32;
inline constexpr std::int32_t player_clip = 0x10000;
inline constexpr std::int32_t body = 0x2000000;
}  // namespace contents

struct Sweep {
  Vec3 start;
  Vec3 end;
  Box box;                // About the moving point.
  std::int32_t mask = 0;  // The contents that stop it.
  bool is_capsule = false;
};

// As the modules lay it out.
struct Trace {
  std::int32_t is_all_solid = 0;
  std::int32_t starts_solid = 0;
  float fraction = 1;
  Vec3 end;
  Plane plane;
  std::array<std::uint8_t, 4> plane_hints{};  // Its axis, or 3, and then the signs of its normal as bits.
  std::int32_t surface_flags = 0;
  std::int32_t contents = 0;
  std::int32_t entity = 0;
};
static_assert(sizeof(Trace) == 56);

}  // namespace mesquite::games::quake3
