#include "games/quake3/client/server_clock.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace mesquite::games::quake3 {
namespace {

constexpr int hopeless_error = 500;
constexpr int large_error = 100;
constexpr int safety_margin = 5;
constexpr int longest_delay = 30;

}  // namespace

void ServerClock::hear(std::int64_t now, std::int32_t snapshot_time) {
  snapshot_time_ = snapshot_time;
  const std::int64_t error = snapshot_time - now - offset_;
  if (std::abs(error) > hopeless_error) {
    *this = ServerClock(now, snapshot_time);
  } else if (std::abs(error) > large_error) {
    offset_ += error / 2;
  } else {
    offset_ += std::exchange(has_overrun_, false) ? -2 : 1;
  }
}

std::int32_t ServerClock::read(std::int64_t now, int delay) {
  if (now + offset_ + safety_margin >= snapshot_time_) has_overrun_ = true;
  shown_ = std::max(shown_, now + offset_ - std::clamp(delay, -longest_delay, longest_delay));
  return static_cast<std::int32_t>(shown_);
}

}  // namespace mesquite::games::quake3
