// What Raven's games keep for each player, beyond Doom's.
#pragma once

#include <vector>

#include "games/sector/level.hpp"
#include "games/sector/raven/traits.hpp"

namespace mesquite::games::sector::raven {

struct Slot {
  std::uint8_t artifact = 0;  // From 1.
  std::uint8_t count = 0;     // Never 0.
};

void fields(auto& archive, Slot& slot) { archive(slot.artifact, slot.count); }

struct Gear {
  std::vector<Slot> inventory;
  int fly_climb = 0;
  int morph_tics = 0;  // Left as a chicken or a pig.
  // These only count up, in a circle. A view flashes for the first, and moves its cursor on for the second.
  std::uint8_t artifacts_used = 0;
  std::uint8_t artifacts_passed = 0;
};

void fields(auto& archive, Gear& gear) {
  archive(gear.inventory, gear.fly_climb, gear.morph_tics, gear.artifacts_used, gear.artifacts_passed);
}

// Each game's level derives from it, and its session saves `gear` and carries it into the next.
struct RavenLevel : Level {
  using Level::Level;
  explicit RavenLevel(Level shared) : Level(std::move(shared)) {}

  IdArray<PlayerId, Gear, max_players> gear;
};

inline Gear& gear_of(Level& level, const Player& player) {
  return static_cast<RavenLevel&>(level).gear[level.id_of(player)];
}
inline const Gear& gear_of(const Level& level, const Player& player) {
  return static_cast<const RavenLevel&>(level).gear[level.id_of(player)];
}

}  // namespace mesquite::games::sector::raven
