// Turns the wall clock into whole steps, and into times to draw.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>

#include "game/game.hpp"

namespace mesquite::player {

using Clock = std::chrono::steady_clock;
using game::Seconds;

// After a stall, a game goes on from where it was rather than racing to catch up.
inline constexpr Seconds longest_frame{0.25};

class StepClock {
 public:
  // The number of steps that have become due.
  std::size_t advance(Seconds elapsed, Seconds step_length) {
    progress_ += elapsed / step_length;
    const auto due = static_cast<std::size_t>(progress_);
    progress_ -= static_cast<double>(due);
    return due;
  }

  // How far it is to the next step, from 0 to 1.
  float fraction() const { return static_cast<float>(progress_); }

 private:
  double progress_ = 0;
};

class FrameLimiter {
 public:
  // When to begin the next frame. Deadlines follow each other evenly, but a late frame earns no quick ones.
  Clock::time_point next_frame(Clock::time_point now, Seconds period) {
    deadline_ = std::max(deadline_ + std::chrono::duration_cast<Clock::duration>(period), now);
    return deadline_;
  }

 private:
  Clock::time_point deadline_;
};

}  // namespace mesquite::player
