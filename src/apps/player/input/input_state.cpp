#include "apps/player/input/input_state.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace mesquite::player {
namespace {

constexpr float strafe_per_count = 0.001F;  // For a sensitivity of 1.

constexpr int longest_word = 12;
constexpr game::Seconds longest_pause_in_word{2};

float limited(float amount) { return std::clamp(amount, -1.0F, 1.0F); }

}  // namespace

std::vector<Action> InputState::press(const platform::Press& press) {
  if (press.repeat) return {};
  std::vector<Action> actions = settings_.bindings.actions(press.input);
  if (press.character != 0) {
    typed_ += press.character;
    const bool is_for_play = std::ranges::any_of(
        actions, [](Action action) { return action != Action::MapMark && action != Action::MapClearMarks; });
    if (continues_typing(press.character, is_for_play)) std::erase_if(actions, std::not_fn(game::reaches_game));
  }
  down_[press.input] = actions;
  for (const Action action : actions) {
    tapped_.set(static_cast<std::size_t>(action));
    if (action >= Action::Weapon1 && action <= Action::Weapon9) {
      weapon_slot_ = static_cast<int>(action) - static_cast<int>(Action::Weapon1) + 1;
    }
    if (action >= Action::UseHealth && action <= Action::UseBanish) {
      quick_item_ = static_cast<game::QuickItem>(static_cast<int>(action) - static_cast<int>(Action::UseHealth) + 1);
    }
  }
  std::erase_if(actions, game::reaches_game);
  return actions;
}

// Nobody presses a letter that does nothing in play except to type a cheat, whose other letters must not pause or
// rewind.
bool InputState::continues_typing(char character, bool is_for_play) {
  if (std::exchange(since_character_, {}) > longest_pause_in_word) typing_room_ = 0;
  if (!is_for_play && character >= 'a' && character <= 'z') typing_room_ = longest_word;
  if (typing_room_ == 0) return false;
  --typing_room_;
  return true;
}

void InputState::move_mouse(int right, int down) {
  if (!settings_.mouse_look) down = 0;
  pitch_degrees_ += static_cast<float>(down * settings_.mouse_sensitivity) *
                    (settings_.invert_look ? -game::mouse_degrees_per_count : game::mouse_degrees_per_count);
  const float counts = static_cast<float>(right) * static_cast<float>(settings_.mouse_sensitivity);
  if (is_held(Action::Strafe)) {
    mouse_strafe_ += counts * strafe_per_count;
  } else {
    yaw_degrees_ -= counts * game::mouse_degrees_per_count;
  }
}

void InputState::advance(game::Seconds elapsed) {
  since_character_ += elapsed;
  // Squared, for fine aim near the centre. It counts as a mouse's turn so that it shows on the very next frame.
  const auto turn = [&](float push) {
    return push * std::abs(push) * game::stick_degrees_per_second *
           static_cast<float>(settings_.stick_sensitivity * elapsed.count());
  };
  yaw_degrees_ -= turn(sticks_.turn_right);
  pitch_degrees_ += turn(settings_.invert_look ? -sticks_.look_down : sticks_.look_down);
}

bool InputState::is_held(Action action) const {
  return std::ranges::any_of(down_, [&](const auto& entry) { return std::ranges::count(entry.second, action) != 0; });
}

float InputState::axis(Action positive, Action negative) const {
  return static_cast<float>(is_active(positive)) - static_cast<float>(is_active(negative));
}

game::Controls InputState::take_controls() {
  const float turn_left = axis(Action::TurnLeft, Action::TurnRight);
  const bool strafing = is_active(Action::Strafe);
  game::Controls controls{.forward = limited(axis(Action::Forward, Action::Back) + sticks_.forward),
                          .right = limited(axis(Action::StrafeRight, Action::StrafeLeft) + sticks_.right +
                                           mouse_strafe_ - (strafing ? turn_left : 0)),
                          .turn_left = strafing ? 0 : turn_left,
                          .yaw_degrees = yaw_degrees_,
                          .weapon_slot = weapon_slot_,
                          .typed = typed_,
                          .pitch_degrees = pitch_degrees_,
                          .levels_view = was_tapped(Action::LookAhead),
                          .quick_item = quick_item_};
  for (const game::ActionInfo& info : game::all_actions()) {
    if (!info.button) continue;
    controls.held.set(*info.button, is_active(info.action));
    controls.pressed.set(*info.button, was_tapped(info.action));
  }
  controls.held.set(game::Button::Run, is_active(Action::Run) != settings_.always_run);
  discard_pending();
  return controls;
}

void InputState::discard_pending() {
  tapped_.reset();
  yaw_degrees_ = 0;
  pitch_degrees_ = 0;
  mouse_strafe_ = 0;
  weapon_slot_ = 0;
  quick_item_ = game::QuickItem::None;
  typed_.clear();
}

}  // namespace mesquite::player
