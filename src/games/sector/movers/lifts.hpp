// Lifts: floors that go down and come back, or rise once and take on a new look.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

struct LiftStyle {
  enum class Trip : std::uint8_t { DownAndBack, UpAndBack, Perpetual, UpBy, UpToNextFloor };

  Trip trip = Trip::DownAndBack;
  Fixed speed;
  Fixed rise;  // For UpBy.
  int wait_tics = 3 * tics_per_second;
  bool stays_busy = false;  // For one that only rises: nothing can ever move its sector again.
};

// Those that only rise take the flat in front of `trigger`. Whether any started.
bool start_lifts(Level& level, const Wall& trigger, const LiftStyle& style);

Fate think(Lift& lift, Level& level);

}  // namespace mesquite::games::sector
