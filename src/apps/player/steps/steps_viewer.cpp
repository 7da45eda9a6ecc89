#include "apps/player/steps/steps_viewer.hpp"

#include <algorithm>
#include <utility>

#include "apps/player/input/gesture.hpp"

namespace mesquite::player {

void StepsViewer::press(const platform::Press& press) {
  if (!making_) return;
  if (press.input != "Space" && gesture_of(press.input) != Gesture::Choose) return move(press);
  if (press.repeat) return;
  is_running_ = !is_running_;
  if (is_running_ && step_ == last_step()) step_ = 0;
}

void StepsViewer::move(const platform::Press& press) {
  const Gesture gesture = gesture_of(press.input);
  const std::size_t before = std::max<std::size_t>(step_, 1) - 1;
  if (gesture == Gesture::Left || gesture == Gesture::Right) {
    step_ = gesture == Gesture::Left ? before : std::min(step_ + 1, last_step());
  } else if (gesture == Gesture::Up) {
    step_ = making_->stages[making_->stage_of(before)].first;
  } else if (gesture == Gesture::Down) {
    step_ = std::min(stage().end, last_step());
  } else if (press.input == "Home" || press.input == "End") {
    step_ = press.input == "Home" ? 0 : last_step();
  } else {
    return;
  }
  is_running_ = false;
}

// A stage takes about the same time however many steps it has, unless it has very few.
void StepsViewer::advance(Seconds elapsed) {
  constexpr Seconds stage_length{8};
  constexpr Seconds longest_step{1};
  if (!is_running_) return;
  const Seconds step_length = std::min(stage_length / static_cast<double>(stage().end - stage().first), longest_step);
  step_ = std::min({step_ + clock_.advance(elapsed, step_length), stage().end, last_step()});
  is_running_ = step_ < last_step();
}

scene::Viewport StepsViewer::lay_out(const scene::Viewport& window, bool is_classic) {
  if (!page_ || page_->canvas().viewport() != window) {
    page_.emplace(window, is_classic);
    is_recorded_ = false;
  }
  return page_->picture_viewport();
}

void StepsViewer::show(const scene::Frame& frame) {
  if (!std::exchange(is_recorded_, true)) {
    // A picture of another size has other steps, so only the stage is kept.
    const std::size_t stage_number = making_ ? making_->stage_of(step_) : 0;
    making_ = render::steps::record(frame, page_->picture_viewport());
    step_ = making_->stages[std::min(stage_number, making_->stages.size() - 1)].first;
    step_drawn_.reset();
  }
  if (std::exchange(step_drawn_, step_) != step_)
    page_->draw(*making_, step_, "Left, Right: step  Up, Down: stage  Space: run  Escape: back");
}

}  // namespace mesquite::player
