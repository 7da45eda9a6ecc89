// A map's walls alone, with nothing running in it, for asking what they stop.
#pragma once

#include <cstdint>

#include "base/vec3.hpp"

namespace mesquite::game {

// Contents and flags are numbered as the game numbers them.
struct Impact {
  float fraction = 1;
  Vec3 end;
  Vec3 normal;
  std::int32_t contents = 0;
  std::int32_t surface_flags = 0;
  std::int32_t start_contents = 0;
  bool starts_solid = false;
  bool is_all_solid = false;
};

// Immutable and thread-safe.
class Collider {
 public:
  virtual ~Collider() = default;

  // The box lies about the moving point. `mask` has the contents that stop it, in a game where that is a choice.
  virtual Impact sweep(Vec3 start, Vec3 end, const Box& box, std::int32_t mask) const = 0;
};

}  // namespace mesquite::game
