#include "games/sector/raven/view/gaze.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "games/sector/sector_game.hpp"

namespace mesquite::games::sector::raven::view {
namespace {

constexpr int highest = 90;
constexpr int lowest = -110;
constexpr int rows_per_step = 5;
constexpr int most_steps = 7;
// A key starts slowly, so that a tap can aim.
constexpr int slow_tics = 5;

double rows_of(float degrees_down) { return std::isfinite(degrees_down) ? -degrees_down * rows_per_degree : 0; }

double within_reach(double pitch) { return std::clamp<double>(pitch, lowest, highest); }

}  // namespace

void Gaze::steer(game::Controls& controls, bool can_look) {
  const auto is_down = [&](game::Button button) { return controls.held.has(button) || controls.pressed.has(button); };
  const int key = (is_down(game::Button::LookUp) ? 1 : 0) - (is_down(game::Button::LookDown) ? 1 : 0);
  tics_held_ = key == 0 ? 0 : std::min(tics_held_, slow_tics) + 1;
  const double mouse = rows_of(std::exchange(controls.pitch_degrees, 0));
  controls.look_steps = 0;
  if (!can_look || controls.levels_view) {
    shown_early_ = std::exchange(remainder_, 0);
    return;
  }

  shown_early_ = within_reach(pitch_ + remainder_ + mouse) - pitch_;
  const double wanted = within_reach(pitch_ + shown_early_ + key * (tics_held_ <= slow_tics ? 1 : 2) * rows_per_step);
  // The game ignores a step that would take it past its limit.
  const int steps = std::clamp(static_cast<int>(std::lround((wanted - pitch_) / rows_per_step)),
                               std::clamp((lowest - pitch_) / rows_per_step, -most_steps, 0),
                               std::clamp((highest - pitch_) / rows_per_step, 0, most_steps));
  controls.look_steps = steps;
  expected_ = pitch_ + steps * rows_per_step;
  remainder_ = wanted - expected_;
}

void Gaze::observe(int pitch) {
  before_ = pitch_ + std::exchange(shown_early_, 0);
  // The game has moved the eyes itself, as it does after a fall.
  if (pitch != expected_) remainder_ = 0;
  pitch_ = expected_ = pitch;
}

Fixed Gaze::shown(const game::FrameTime& time, bool can_look) const {
  double rows = std::lerp(before_, pitch_ + remainder_, std::clamp<double>(time.fraction, 0, 1));
  if (time.pending_yaw_degrees && can_look) rows = within_reach(rows + rows_of(time.pending_pitch_degrees));
  return {static_cast<std::int32_t>(std::lround(rows * (1_fx).raw))};
}

}  // namespace mesquite::games::sector::raven::view
