// What the demo keys work: anything that goes by in steps, and can be held, hurried and wound to another.
#pragma once

#include <algorithm>
#include <cstddef>

#include "apps/player/pacing.hpp"

namespace mesquite::player {

class Transport {
 public:
  static constexpr double slowest = 1.0 / 8;
  static constexpr double fastest = 32;

  virtual ~Transport() = default;

  // These three are in steps from the start.
  virtual std::size_t position() const = 0;
  virtual std::size_t length() const = 0;
  virtual void seek(std::size_t position) = 0;
  virtual Seconds step_length() const = 0;
  // Only going back gets it moving again.
  virtual bool is_over() const = 0;
  virtual bool can_wait() const = 0;
  virtual bool can_be_taken_over() const = 0;
  virtual void step_on() { seek_by(1); }

  void seek_by(std::ptrdiff_t steps) {
    seek(std::max<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(position()) + steps, 0));
  }

  bool is_paused() const { return paused_; }
  void toggle_pause() { paused_ = !paused_ && can_wait(); }
  double speed() const { return speed_; }
  void multiply_speed(double factor) { speed_ = std::clamp(speed_ * factor, slowest, fastest); }
  void run_as_usual() {
    speed_ = 1;
    paused_ = false;
  }

 private:
  double speed_ = 1;
  bool paused_ = false;
};

}  // namespace mesquite::player
