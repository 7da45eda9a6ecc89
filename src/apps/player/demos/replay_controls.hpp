// The keys and the bar with which a demo is watched.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "apps/player/demos/transport.hpp"
#include "platform/events.hpp"
#include "scene/frame.hpp"
#include "scene/viewport.hpp"

namespace mesquite::player {

class ReplayControls {
 public:
  enum class Result : std::uint8_t { NotMine, Done, TakeOver, NextDemo, PreviousDemo };

  Result press(const platform::Press& press, Transport& demo);
  void release(const std::string& input);
  void point_at(float x, float y);
  bool is_dragging() const { return dragging_; }

  // The bar shows for a while after this, after any key of its own, and whenever the demo stands still.
  void show() { since_used_ = {}; }
  void advance(Seconds elapsed, Transport& demo);
  void describe(const Transport& demo, std::string_view name, const scene::Viewport& viewport,
                scene::Frame& frame) const;

 private:
  void seek_to_pointer(Transport& demo) const;

  Seconds since_used_{};
  float pointer_x_ = 0;
  float pointer_y_ = 0;
  bool dragging_ = false;
};

}  // namespace mesquite::player
