#include "apps/player/demos/replay_controls.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "apps/player/input/gesture.hpp"
#include "apps/player/output/colours.hpp"
#include "apps/player/output/panel.hpp"

namespace mesquite::player {
namespace {

constexpr Seconds seek_length{5};
constexpr Seconds time_shown{4};
// Above a status bar. The text stands on the track, and grows upwards.
constexpr scene::Area track{.left = 4, .top = 161, .right = 316, .bottom = 164};
constexpr float reach = 10;

void step_once(Transport& demo, int direction) {
  if (!demo.is_paused()) demo.toggle_pause();
  if (direction > 0) {
    demo.step_on();
  } else {
    demo.seek_by(-1);
  }
}

// The keys that go on acting while they are held.
bool move_along(const std::string& input, Transport& demo) {
  const std::ptrdiff_t steps = std::lround(seek_length / demo.step_length());
  const Gesture gesture = gesture_of(input);
  if (gesture == Gesture::Left || gesture == Gesture::Right) {
    demo.seek_by(gesture == Gesture::Left ? -steps : steps);
  } else if (input == "," || input == ".") {
    step_once(demo, input == "," ? -1 : 1);
  } else {
    return false;
  }
  return true;
}

// "1:07" or "1:02:03".
std::string clock_text(Seconds time) {
  const auto seconds = static_cast<long>(time.count() + 1e-6);
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string state_of(const Transport& demo) {
  if (demo.is_over()) return "ended";
  if (demo.is_paused()) return fmt::format("paused at tic {}", demo.position());
  if (demo.speed() == 1) return "";
  return demo.speed() > 1 ? fmt::format("x{:g}", demo.speed()) : fmt::format("x1/{:g}", 1 / demo.speed());
}

}  // namespace

ReplayControls::Result ReplayControls::press(const platform::Press& press, Transport& demo) {
  const std::string& input = press.input;
  const Gesture gesture = gesture_of(input);
  const Seconds unused_before = std::exchange(since_used_, {});
  if (move_along(input, demo) || press.repeat) return Result::Done;
  if (input == "Return" || input == "Keypad Enter" || input == "Pad X") return Result::TakeOver;
  if (input == "PageDown" || input == "Pad RB") return Result::NextDemo;
  if (input == "PageUp" || input == "Pad LB") return Result::PreviousDemo;

  if (input == "Mouse Left" && std::abs(pointer_y_ - track.top) < reach) {
    dragging_ = true;
    seek_to_pointer(demo);
  } else if (input == "Space" || gesture == Gesture::Choose) {
    demo.toggle_pause();
  } else if (gesture == Gesture::Up || gesture == Gesture::Down) {
    demo.multiply_speed(gesture == Gesture::Up ? 2 : 0.5);
  } else if (input == "Home" || input == "End") {
    demo.seek(input == "Home" ? 0 : demo.length());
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
void ReplayControls::advance(Seconds elapsed, Transport& demo) {
  since_used_ += elapsed;
  if (!dragging_) return;
  seek_to_pointer(demo);
  show();
}

void ReplayControls::seek_to_pointer(Transport& demo) const {
  const double part = std::clamp((pointer_x_ - track.left) / (track.right - track.left), 0.0F, 1.0F);
  demo.seek(std::lround(part * static_cast<double>(demo.length())));
}

void ReplayControls::describe(const Transport& demo, std::string_view name, const scene::Viewport& viewport,
                              scene::Frame& frame) const {
  if (since_used_ > time_shown && !demo.is_paused() && !demo.is_over()) return;
  const auto position = static_cast<double>(demo.position());
  const auto length = static_cast<double>(demo.length());
  const Seconds step = demo.step_length();

  constexpr int margin = 3;
  Panel panel(viewport, frame);
  const int left = panel.from_canvas_x(track.left);
  const int width = panel.from_canvas_x(track.right) - left;
  const int track_y = panel.from_canvas_y(track.top);
  const int track_height = panel.from_canvas_y(track.bottom) - track_y;
  const int top = track_y - 2 * Panel::line_height - 1;
  panel.fill(left - margin, top - margin, width + 2 * margin, track_y + track_height - top + 2 * margin, ink::night);

  const std::string time =
      fmt::format("{}  {} / {}", state_of(demo), clock_text(position * step), clock_text(length * step));
  const int columns = width / Panel::column_width;
  const bool can_take_over = demo.can_be_taken_over();
  panel.write(left, top, fmt::format("Space pause  Arrows seek, speed{}", can_take_over ? "  Enter take over" : ""),
              ink::dust);
  panel.write(left, top + Panel::line_height, shortened(name, columns - static_cast<int>(time.size()) - 1), ink::sand);
  panel.write(left + width - Panel::width_of(time), top + Panel::line_height, time, ink::blossom);
  panel.fill(left, track_y, width, track_height, ink::bark);
  panel.fill(left, track_y, static_cast<int>(width * position / std::max(length, 1.0)), track_height, ink::blossom);
}

}  // namespace mesquite::player
