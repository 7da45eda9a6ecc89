#include "fuzz/soak/hands.hpp"

#include <array>
#include <bit>

namespace mesquite::soak {

void Hands::change_grip(Chance& chance) {
  constexpr std::array mostly_ahead{1.F, 1.F, 1.F, 1.F, 0.4F, 0.F, -1.F};
  constexpr std::array mostly_neither{0.F, 0.F, 0.F, 0.F, 1.F, -1.F};
  held_ = {.forward = chance.among(mostly_ahead),
           .right = chance.among(mostly_neither),
           .turn_left = chance.among(mostly_neither),
           .up = chance.among(mostly_neither)};
  held_.held.set(game::Button::Fire, chance.one_in(3));
  held_.held.set(game::Button::Run, !chance.one_in(4));
  yaw_rate_ = chance.one_in(3) ? chance.between(-240, 240) : 0;
  pitch_rate_ = chance.one_in(4) ? chance.between(-60, 60) : 0;
}

game::Controls Hands::next(Seconds step, Chance& chance) {
  constexpr int buttons = std::bit_width(static_cast<unsigned>(game::Button::ShowKeys));
  constexpr int quick_items = static_cast<int>(game::QuickItem::Banish) + 1;
  const Flags<game::Button> before = held_.held;
  if (chance.every(0.8, step)) change_grip(chance);
  if (chance.every(0.5, step)) held_.held.set(static_cast<game::Button>(1U << chance.below(buttons)));

  game::Controls controls = held_;
  controls.held.set(game::Button::Use, chance.every(0.4, step));
  controls.pressed = controls.held;
  controls.pressed.clear(before);
  controls.yaw_degrees = static_cast<float>(yaw_rate_ * step.count());
  controls.pitch_degrees = static_cast<float>(pitch_rate_ * step.count());
  controls.levels_view = chance.every(4, step);
  if (chance.every(5, step)) controls.weapon_slot = 1 + chance.below(10);
  if (chance.every(8, step)) controls.quick_item = static_cast<game::QuickItem>(chance.below(quick_items));
  return controls;
}

}  // namespace mesquite::soak
