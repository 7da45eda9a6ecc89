// The keys and the bar with which a demo is watched.
#pragma once

#include "apps/player/sitting/match.hpp"
#include "platform/events.hpp"

namespace mesquite::player {

class ReplayControls {
 public:
  enum class Result : std::uint8_t { NotMine, Done, TakeOver, NextDemo, PreviousDemo };

  Result press(const platform::Press& press, Match& match);
  void release(const std::string& input);
  void point_at(float x, float y);

  // The bar shows for a while after this, after any key of its own, and whenever the demo stands still.
  void show() { since_used_ = {}; }
  void advance(Seconds elapsed, Match& match);
  void describe(const Match& match, std::string_view name, const scene::Viewport& viewport, scene::Frame& frame) const;

 private:
  void seek_to_pointer(Match& match) const;

  Seconds since_used_{};
  float pointer_x_ = 0;
  float pointer_y_ = 0;
  bool dragging_ = false;
};

// "1:07" or "1:02:03".
std::string clock_text(Seconds time);

}  // namespace mesquite::player
