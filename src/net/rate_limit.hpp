// Lets something happen so many times a second, with room for a burst.
#pragma once

#include <algorithm>

namespace mesquite::net {

struct Rate {
  double per_second = 0;
  double burst = 0;
};

class RateLimit {
 public:
  // `now` is in seconds, and never goes back.
  bool allows(const Rate& rate, double now, double amount = 1) {
    const double clear_at = std::max(clear_at_, now) + amount / rate.per_second;
    if (clear_at - now > rate.burst / rate.per_second) return false;
    clear_at_ = clear_at;
    return true;
  }

  friend void fields(auto& archive, RateLimit& limit) { archive(limit.clear_at_); }

 private:
  double clear_at_ = 0;  // When all that was allowed will have been paid off.
};

}  // namespace mesquite::net
