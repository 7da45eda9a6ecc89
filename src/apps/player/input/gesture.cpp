#include "apps/player/input/gesture.hpp"

#include <algorithm>
#include <array>

namespace mesquite::player {
namespace {

struct GestureInputs {
  Gesture gesture;
  std::array<std::string_view, 4> inputs;
};

constexpr std::array<GestureInputs, 8> gesture_table{{
    {Gesture::Up, {"Up", "Wheel Up", "Pad Up", "Pad Stick Up"}},
    {Gesture::Down, {"Down", "Wheel Down", "Pad Down", "Pad Stick Down"}},
    {Gesture::Left, {"Left", "Pad Left", "Pad Stick Left"}},
    {Gesture::Right, {"Right", "Pad Right", "Pad Stick Right"}},
    {Gesture::Choose, {"Return", "Keypad Enter", "Mouse Left", "Pad A"}},
    {Gesture::Back, {"Backspace", "Mouse Right", "Pad B"}},
    {Gesture::Toggle, {"Escape", "Pad Start"}},
    {Gesture::Clear, {"Delete", "Pad X"}},
}};

}  // namespace

Gesture gesture_of(std::string_view input) {
  for (const GestureInputs& row : gesture_table) {
    if (std::ranges::count(row.inputs, input) != 0) return row.gesture;
  }
  return Gesture::None;
}

}  // namespace mesquite::player
