#include "games/quake3/shell/steering.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

#include <fmt/core.h>

namespace mesquite::games::quake3 {
namespace {

// The modules fix these.
constexpr std::int32_t talk_button = 2;
constexpr std::int32_t walking_button = 16;
constexpr std::int32_t any_button = 2048;
constexpr float running_speed = 127;
constexpr float walking_speed = 64;

constexpr int typed_key = -1;
constexpr std::size_t max_keys_on_a_button = 8;

constexpr auto motion_names =
    std::to_array<std::string_view>({"forward", "back", "moveleft", "moveright", "moveup", "movedown", "left", "right",
                                     "lookup", "lookdown", "strafe", "speed", "mlook"});

constexpr auto steering_variables = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"cl_run", "1"},
    {"cl_freelook", "1"},
    {"cl_yawspeed", "140"},
    {"cl_pitchspeed", "140"},
    {"cl_anglespeedkey", "1.5"},
    {"cl_mouseAccel", "0"},
    {"sensitivity", "5"},
    {"m_pitch", "0.022"},
    {"m_yaw", "0.022"},
    {"m_forward", "0.25"},
    {"m_side", "0.25"},
    {"m_filter", "0"},
    {"in_joystick", "1"},
    {"j_yawspeed", "240"},
    {"j_pitchspeed", "160"},
});

std::int8_t to_move(float speed) { return static_cast<std::int8_t>(std::clamp(truncated(speed), -127, 127)); }

// Variables can hold anything, and one bad frame must not spoil the angle for good.
float tidied(float degrees, float before) { return std::isfinite(degrees) ? std::fmod(degrees, 360.0F) : before; }

std::int32_t to_angle(float degrees) { return truncated(degrees * 65536 / 360) & 0xFFFF; }

}  // namespace

void HeldButton::press(std::optional<int> key, std::int32_t time) {
  if (std::ranges::count(keys_, key.value_or(typed_key)) != 0 || keys_.size() >= max_keys_on_a_button) return;
  if (!is_held()) counted_to_ = time;
  keys_.push_back(key.value_or(typed_key));
  was_pressed_ = true;
}

void HeldButton::release(std::optional<int> key, std::int32_t time) {
  if (!is_held()) return;
  std::erase_if(keys_, [&](int holder) { return !key || holder == *key; });
  if (!is_held()) held_milliseconds_ += time - counted_to_;
}

float HeldButton::take_share(std::int32_t now, int frame_milliseconds) {
  if (is_held()) held_milliseconds_ += now - std::exchange(counted_to_, now);
  const float share = static_cast<float>(std::exchange(held_milliseconds_, 0)) / std::max(frame_milliseconds, 1);
  // A tap that the clock did not notice, such as a notch of the wheel, still jumps.
  const bool was_tapped = std::exchange(was_pressed_, false) && share <= 0;
  return was_tapped ? 0.5F : std::clamp(share, 0.0F, 1.0F);
}

Steering::Steering(Environment& environment) : environment_(environment) {
  static_assert(motion_names.size() == MotionCount);
  for (const auto& [name, text] : steering_variables) environment.cvars.declare(name, text, Cvar::Archived);
  for (std::size_t motion = 0; motion < motions_.size(); ++motion)
    define_button(motion_names[motion], motions_[motion]);
  for (std::size_t bit = 0; bit < buttons_.size(); ++bit) define_button(fmt::format("button{}", bit), buttons_[bit]);
  define_button("attack", buttons_[0]);
  environment.commands.define("centerview", [this](const Words&, Author) { is_to_centre_ = true; }, Author::Stranger);
}

void Steering::define_button(std::string_view name, HeldButton& button) {
  for (const auto change : {&HeldButton::press, &HeldButton::release}) {
    const auto obey = [this, &button, change](const Words& words, Author) {
      (button.*change)(words.size() > 1 ? std::optional(words.integer(1)) : std::nullopt,
                       words.size() > 2 ? words.integer(2) : environment_.milliseconds);
    };
    environment_.commands.define(fmt::format("{}{}", change == &HeldButton::press ? '+' : '-', name), obey,
                                 Author::Stranger);
  }
}

void Steering::move_mouse(int right, int down) {
  mouse_.right += static_cast<float>(right);
  mouse_.down += static_cast<float>(down);
}

void Steering::face_ahead() {
  pitch_ = 0;
  yaw_ = 0;
  mouse_ = {};
}

UserCommand Steering::take_command(const Moment& moment) {
  const bool runs = motions_[Speed].is_held() != (environment_.cvars.integer("cl_run") != 0);
  const float speed = runs ? running_speed : walking_speed;
  const float pitch_before = pitch_;
  const float yaw_before = yaw_;
  Travel travel;
  apply_keys(moment.milliseconds, speed, travel);
  apply_mouse(moment, travel);
  apply_sticks(moment, speed, travel);
  // The game would take a greater change to have gone the other way round.
  pitch_ = tidied(std::clamp(pitch_, pitch_before - 90, pitch_before + 90), pitch_before);
  yaw_ = tidied(yaw_, yaw_before);
  if (std::exchange(is_to_centre_, false)) pitch_ = moment.level_pitch;

  return {.angles = {to_angle(pitch_), to_angle(yaw_), 0},
          .buttons = take_buttons(moment) | (runs ? 0 : walking_button),
          .forward = to_move(travel.forward),
          .right = to_move(travel.right),
          .up = to_move(travel.up)};
}

void Steering::apply_keys(int milliseconds, float speed, Travel& travel) {
  const Cvars& cvars = environment_.cvars;
  const auto balance = [&](Motion more, Motion less) {
    return motions_[more].take_share(environment_.milliseconds, milliseconds) -
           motions_[less].take_share(environment_.milliseconds, milliseconds);
  };
  const float seconds =
      static_cast<float>(milliseconds) / 1000 * (motions_[Speed].is_held() ? cvars.number("cl_anglespeedkey") : 1);
  travel = {speed * balance(Forward, Back), speed * balance(MoveRight, MoveLeft), speed * balance(MoveUp, MoveDown)};
  if (motions_[Strafe].is_held()) {
    travel.right += speed * balance(Right, Left);
  } else {
    yaw_ += seconds * cvars.number("cl_yawspeed") * balance(Left, Right);
  }
  pitch_ += seconds * cvars.number("cl_pitchspeed") * balance(LookDown, LookUp);
}

void Steering::apply_mouse(const Moment& moment, Travel& travel) {
  const Cvars& cvars = environment_.cvars;
  Counts moved = std::exchange(mouse_, {});
  if (const Counts before = std::exchange(last_mouse_, moved); cvars.integer("m_filter") != 0)
    moved = {(moved.right + before.right) / 2, (moved.down + before.down) / 2};
  const float counts_a_millisecond = std::hypot(moved.right, moved.down) / std::max(moment.milliseconds, 1);
  const float gain =
      (cvars.number("sensitivity") + counts_a_millisecond * cvars.number("cl_mouseAccel")) * moment.zoom_sensitivity;

  const bool strafes = motions_[Strafe].is_held();
  if (strafes) {
    travel.right += moved.right * gain * cvars.number("m_side");
  } else {
    yaw_ -= moved.right * gain * cvars.number("m_yaw");
  }
  if (!strafes && (motions_[MouseLook].is_held() || cvars.integer("cl_freelook") != 0)) {
    pitch_ += moved.down * gain * cvars.number("m_pitch");
  } else {
    travel.forward -= moved.down * gain * cvars.number("m_forward");
  }
}

void Steering::apply_sticks(const Moment& moment, float speed, Travel& travel) {
  const Cvars& cvars = environment_.cvars;
  if (moment.is_typing || cvars.integer("in_joystick") == 0) return;
  travel.forward += speed * sticks_.forward;
  travel.right += speed * sticks_.right;
  // Squared, for fine aim near the middle.
  const auto turn = [&](float position, std::string_view rate) {
    return position * std::abs(position) * cvars.number(rate) * moment.zoom_sensitivity * moment.milliseconds / 1000;
  };
  yaw_ -= turn(sticks_.turn_right, "j_yawspeed");
  pitch_ += turn(sticks_.look_down, "j_pitchspeed");
}

std::int32_t Steering::take_buttons(const Moment& moment) {
  std::int32_t bits = 0;
  for (std::size_t bit = 0; bit < buttons_.size(); ++bit) {
    const bool was_held = buttons_[bit].take_share(environment_.milliseconds, moment.milliseconds) > 0;
    if (was_held || buttons_[bit].is_held()) bits |= 1 << bit;
  }
  if (moment.is_typing) return bits | talk_button;
  return moment.is_any_key_down ? bits | any_button : bits;
}

}  // namespace mesquite::games::quake3
