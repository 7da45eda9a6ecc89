// A player's movement for one command. The server and the client's prediction share it, and agree to the bit.
#pragma once

#include <array>
#include <cstddef>

#include "games/quake2/collision/trace.hpp"
#include "games/quake2/protocol/states.hpp"

namespace mesquite::games::quake2 {

// All that can stop or wet the player.
class Surroundings {
 public:
  virtual ~Surroundings() = default;

  // Whatever it hits must have an `entity`, or the player cannot stand on it.
  virtual Trace sweep(Vec3 start, Vec3 end, const Box& box) const = 0;
  virtual Contents contents_at(Vec3 point) const = 0;
};

struct MoveOptions {
  bool has_air_control = false;  // The config string for air acceleration is not zero.
  bool was_displaced = false;    // By the game, perhaps to a place that rounds into a wall.
};

struct MoveResult {
  static constexpr std::size_t max_touches = 32;

  Vec3 view_angles;
  float view_height = 0;
  Box box;  // Empty for a spectator, and for one who is frozen.
  int ground_entity = no_entity;
  Contents liquid = 0;
  int water_level = 0;  // Dry, or to the feet, the waist or the eyes.
  std::array<int, max_touches> touched{};
  std::size_t touch_count = 0;
};

MoveResult move_player(MoveState& state, const UserCommand& command, const Surroundings& surroundings,
                       const MoveOptions& options = {});

}  // namespace mesquite::games::quake2
