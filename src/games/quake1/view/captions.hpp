// Words over the picture: the last few messages, what is printed in the middle, and the screens that end a level.
#pragma once

#include <deque>
#include <string>

#include "games/quake1/client/client_state.hpp"
#include "games/quake1/view/pen.hpp"
#include "games/quake1/view/preferences.hpp"

namespace mesquite::games::quake1 {

class Captions {
 public:
  // Once a step.
  void advance() { seconds_ += step_seconds; }
  // A line may come in several parts.
  void notify(std::string_view text);
  void announce(std::string text);

  void describe(const Assets& assets, const Preferences& preferences, const scene::Viewport& viewport,
                scene::Frame& frame) const;

 private:
  struct Line {
    std::string text;
    double began = 0;
  };

  double seconds_ = 0;
  std::deque<Line> notices_;
  bool is_line_open_ = false;
  Line announcement_;
};

// The tally, or the story, of a level that is over.
void describe_ending(const Assets& assets, const KnownLevel& level, double now, scene::Frame& frame);

}  // namespace mesquite::games::quake1
