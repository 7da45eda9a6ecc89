// Fits a player's turning to the game's steps, and carries over what does not fit.
#pragma once

#include <optional>

#include "game/controls.hpp"
#include "games/wolf/view/motion.hpp"

namespace mesquite::games::wolf::view {

class Steering {
 public:
  void steer(game::Controls& controls, const Session& session);

  // The mouse's turn shows at once, and a key's glides.
  double facing(const Session& session, const Motion& motion, float fraction,
                std::optional<float> pending_yaw_degrees) const;

 private:
  double carried_ = 0;   // In degrees, as is the next.
  double key_turn_ = 0;  // In the last step.
  bool strafed_ = false;
  game::Controls weapon_keys_;  // Pressed during an attack, which ignores them.
};

}  // namespace mesquite::games::wolf::view
