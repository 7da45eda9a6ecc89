// Shows in the window how one frame is made, and has the keys that move through its steps.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "apps/player/pacing.hpp"
#include "apps/player/steps/steps_page.hpp"
#include "platform/events.hpp"

namespace mesquite::player {

class StepsViewer {
 public:
  void press(const platform::Press& press);
  void advance(Seconds elapsed);

  // Gives the viewport to describe the frame for.
  scene::Viewport lay_out(const scene::Viewport& window, bool is_classic);
  // It records the frame only the first time, and when the layout has changed.
  void show(const scene::Frame& frame);

  // These are empty until it has been shown a frame.
  const render::steps::Canvas* page() const { return making_ ? &page_->canvas() : nullptr; }
  std::string_view stage_name() const { return making_ ? stage().name : ""; }

 private:
  const render::steps::Stage& stage() const { return making_->stages[making_->stage_of(step_)]; }
  std::size_t last_step() const { return making_->steps.size() - 1; }
  void move(const platform::Press& press);

  std::optional<StepsPage> page_;
  std::optional<render::steps::Making> making_;
  std::size_t step_ = 0;
  bool is_running_ = false;
  StepClock clock_;
  bool is_recorded_ = false;
  std::optional<std::size_t> step_drawn_;
};

}  // namespace mesquite::player
