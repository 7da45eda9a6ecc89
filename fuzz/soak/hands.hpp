// A player with no plan, who nonetheless holds keys for long enough to get somewhere.
#pragma once

#include "fuzz/soak/chance.hpp"
#include "game/controls.hpp"

namespace mesquite::soak {

class Hands {
 public:
  game::Controls next(Seconds step, Chance& chance);

 private:
  void change_grip(Chance& chance);

  game::Controls held_;
  float yaw_rate_ = 0;  // In degrees a second, as is the next.
  float pitch_rate_ = 0;
};

}  // namespace mesquite::soak
