// Looking up and down. The game takes it in coarse steps, and the view shows the mouse's part between them at once.
#pragma once

#include "base/fixed.hpp"
#include "game/view.hpp"

namespace mesquite::games::sector::raven::view {

// A pitch is in rows of the classic screen, positive upwards.
class Gaze {
 public:
  explicit Gaze(int pitch = 0) : pitch_(pitch), expected_(pitch), before_(pitch) {}

  // Sets `look_steps`.
  void steer(game::Controls& controls, bool can_look);
  // After every tic in a level.
  void observe(int pitch);

  Fixed shown(const game::FrameTime& time, bool can_look) const;

 private:
  int pitch_;
  int expected_;
  int tics_held_ = 0;
  double before_;           // As it was shown when the last tic came.
  double remainder_ = 0;    // What the game has not been told.
  double shown_early_ = 0;  // The part of the coming step that is already on the screen.
};

}  // namespace mesquite::games::sector::raven::view
