// The counting of a finished floor's bonuses, as a function of time.
#pragma once

#include <array>

#include "games/wolf/level.hpp"

namespace mesquite::games::wolf {

// Time saved, then kills, secrets and treasures.
inline constexpr int tally_rows = 4;

struct TallyReading {
  std::array<int, tally_rows> shown{};  // Seconds, then percentages. Negative until its turn.
  int bonus = 0;
  Sound sound = Sound::None;  // That starts on this tick.
};

// A boss's floor or a secret one is not counted, and earns a fixed bonus.
bool is_counted(const Level& level);
int tally_ticks(const Level& level);
TallyReading tally_at(const Level& level, int ticks);

}  // namespace mesquite::games::wolf
