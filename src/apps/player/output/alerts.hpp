// Warnings and errors in the window, for players who have no terminal in sight.
#pragma once

#include <deque>
#include <mutex>
#include <string>

#include "apps/player/pacing.hpp"
#include "scene/frame.hpp"
#include "scene/viewport.hpp"

namespace mesquite::player {

class Alerts {
 public:
  // From any thread.
  void add(const std::string& text);

  void advance(Seconds elapsed);
  // On top of the frame.
  void describe(const scene::Viewport& viewport, scene::Frame& frame) const;

 private:
  struct Alert {
    std::string text;
    Seconds time_left;
  };

  mutable std::mutex mutex_;
  std::deque<Alert> alerts_;
};

}  // namespace mesquite::player
