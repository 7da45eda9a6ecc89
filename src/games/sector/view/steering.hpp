// Turning: the keys' rates, the coarse steps that a demo can hold, and showing the mouse's turn before the game has it.
#pragma once

#include <optional>

#include "game/controls.hpp"
#include "games/sector/view/motion.hpp"

namespace mesquite::games::sector::inline view {

class Steering {
 public:
  // Leaves the whole turn in `yaw_degrees`, as a multiple of `turn_step`. What is rounded away joins the next turn.
  void steer(game::Controls& controls, int turn_step);

  // Where the player is shown looking. With a pending turn, the mouse acts at once, and everything else glides.
  Angle facing(const Level& level, const Player& player, const Moment& moment,
               std::optional<float> pending_yaw_degrees) const;

 private:
  int tics_turning_ = 0;
  // In units of TicCommand::turn.
  double remainder_ = 0;
  double shown_early_ = 0;  // The part of the last turn that was on the screen before its step.
};

}  // namespace mesquite::games::sector::inline view
