#include "apps/player/sitting/replay_controls.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "apps/player/menus/menu.hpp"
#include "apps/player/output/colours.hpp"
#include "apps/player/output/panel.hpp"

namespace mesquite::player {
namespace {

constexpr Seconds seek_length{5};
constexpr Seconds time_shown{4};
// Above a status bar. The text stands on the track, and grows upwards.
constexpr scene::Area track{.left = 4, .top = 161, .right = 316, .bottom = 164};
constexpr float reach = 10;

void step_once(Match& match, int direction) {
  if (!match.is_paused()) match.toggle_pause();
  if (direction > 0) {
    match.step({});
  } else {
    match.seek_by(-1);
  }
}

// The keys that go on acting while they are held.
bool move_along(const std::string& input, Match& match) {
  const std::ptrdiff_t steps = std::lround(seek_length / match.game().step_length());
  const Gesture gesture = gesture_of(input);
  if (gesture == Gesture::Left || gesture == Gesture::Right) {
    match.seek_by(gesture == Gesture::Left ? -steps : steps);
  } else if (input == "," || input == ".") {
    step_once(match, input == "," ? -1 : 1);
  } else {
    return false;
  }
  return true;
}

std::string state_of(const Match& match) {
  if (match.is_over()) return "ended";
  if (match.is_paused()) return fmt::format("paused at tic {}", match.timeline().position());
  if (match.speed() == 1) return "";
  return match.speed() > 1 ? fmt::format("x{:g}", match.speed()) : fmt::format("x1/{:g}", 1 / match.speed());
}

}  // namespace

ReplayControls::Result ReplayControls::press(const platform::Press& press, Match& match) {
  const std::string& input = press.input;
  const Gesture gesture = gesture_of(input);
  const Seconds unused_before = std::exchange(since_used_, {});
  if (move_along(input, match) || press.repeat) return Result::Done;
  if (input == "Return" || input == "Keypad Enter" || input == "Pad X") return Result::TakeOver;
  if (input == "PageDown" || input == "Pad RB") return Result::NextDemo;
  if (input == "PageUp" || input == "Pad LB") return Result::PreviousDemo;

  if (input == "Mouse Left" && std::abs(pointer_y_ - track.top) < reach) {
    dragging_ = true;
    seek_to_pointer(match);
  } else if (input == "Space" || gesture == Gesture::Choose) {
    match.toggle_pause();
  } else if (gesture == Gesture::Up || gesture == Gesture::Down) {
    match.multiply_speed(gesture == Gesture::Up ? 2 : 0.5);
  } else if (input == "Home" || input == "End") {
    match.seek(input == "Home" ? 0 : match.timeline().length());
  } else {
    since_used_ = unused_before;
    return Result::NotMine;
  }
  return Result::Done;
}

void ReplayControls::release(const std::string& input) {
  if (input == "Mouse Left") dragging_ = false;
}

void ReplayControls::point_at(float x, float y) {
  pointer_x_ = x;
  pointer_y_ = y;
  show();
}

// A drag seeks once a frame, however often the mouse reports.
void ReplayControls::advance(Seconds elapsed, Match& match) {
  since_used_ += elapsed;
  if (!dragging_) return;
  seek_to_pointer(match);
  show();
}

void ReplayControls::seek_to_pointer(Match& match) const {
  const double part = std::clamp((pointer_x_ - track.left) / (track.right - track.left), 0.0F, 1.0F);
  match.seek(std::lround(part * static_cast<double>(match.timeline().length())));
}

void ReplayControls::describe(const Match& match, std::string_view name, const scene::Viewport& viewport,
                              scene::Frame& frame) const {
  if (since_used_ > time_shown && !match.is_paused() && !match.is_over()) return;
  const auto position = static_cast<double>(match.timeline().position());
  const auto length = static_cast<double>(match.timeline().length());
  const Seconds step = match.game().step_length();

  constexpr int margin = 3;
  Panel panel(viewport, frame);
  const int left = panel.from_canvas_x(track.left);
  const int width = panel.from_canvas_x(track.right) - left;
  const int track_y = panel.from_canvas_y(track.top);
  const int track_height = panel.from_canvas_y(track.bottom) - track_y;
  const int top = track_y - 2 * Panel::line_height - 1;
  panel.fill(left - margin, top - margin, width + 2 * margin, track_y + track_height - top + 2 * margin, ink::night);

  const std::string time =
      fmt::format("{}  {} / {}", state_of(match), clock_text(position * step), clock_text(length * step));
  const int columns = width / Panel::column_width;
  const bool can_take_over = match.game().source() == game::Source::Itself;
  panel.write(left, top, fmt::format("Space pause  Arrows seek, speed{}", can_take_over ? "  Enter take over" : ""),
              ink::dust);
  panel.write(left, top + Panel::line_height, shortened(name, columns - static_cast<int>(time.size()) - 1), ink::sand);
  panel.write(left + width - Panel::width_of(time), top + Panel::line_height, time, ink::blossom);
  panel.fill(left, track_y, width, track_height, ink::bark);
  panel.fill(left, track_y, static_cast<int>(width * position / std::max(length, 1.0)), track_height, ink::blossom);
}

std::string clock_text(Seconds time) {
  const auto seconds = static_cast<long>(time.count() + 1e-6);
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace mesquite::player
