#include "games/sector/raven/view/inventory_cursor.hpp"

#include <algorithm>
#include <utility>

namespace mesquite::games::sector::raven::view {
namespace {

using game::Button;

constexpr int tics_open = 5 * tics_per_second;
constexpr int flash_frames = 4;

int count_slots(const Gear& gear) { return static_cast<int>(gear.inventory.size()); }

}  // namespace

void InventoryCursor::catch_up(const Gear& gear) {
  open_tics_ = flash_ = 0;
  used_ = gear.artifacts_used;
  passed_ = gear.artifacts_passed;
  follow(gear);
}

// The first press only opens the row, and using while it is open only chooses.
void InventoryCursor::steer(game::Controls& controls, const Gear& gear) {
  const bool back = controls.pressed.has(Button::PreviousItem);
  if (back || controls.pressed.has(Button::NextItem)) {
    if (is_open()) move_to(place_ + (back ? -1 : 1), gear);
    open_tics_ = tics_open;
  }
  if (controls.pressed.has(Button::UseItem) && std::exchange(open_tics_, 0) == 0) controls.used_item = ready_.artifact;
}

void InventoryCursor::observe(const Gear& gear) {
  open_tics_ = std::max(open_tics_ - 1, 0);
  flash_ = std::exchange(used_, gear.artifacts_used) != gear.artifacts_used ? flash_frames : std::max(flash_ - 1, 0);
  follow(gear);
  if (std::exchange(passed_, gear.artifacts_passed) != gear.artifacts_passed)
    move_to(place_ > 0 ? place_ - 1 : count_slots(gear) - 1, gear);
}

// When the last of a kind goes, the one before it becomes ready.
void InventoryCursor::follow(const Gear& gear) {
  const auto same = std::ranges::find(gear.inventory, ready_.artifact, &Slot::artifact);
  move_to(same != gear.inventory.end() ? static_cast<int>(same - gear.inventory.begin()) : place_ - 1, gear);
}

void InventoryCursor::move_to(int place, const Gear& gear) {
  place_ = std::max(std::min(place, count_slots(gear) - 1), 0);
  ready_ = gear.inventory.empty() ? Slot{} : gear.inventory[place_];
  first_shown_ = std::min(first_shown_, std::max(count_slots(gear) - slots_shown, 0));
  first_shown_ = std::clamp(first_shown_, place_ - slots_shown + 1, place_);
}

}  // namespace mesquite::games::sector::raven::view
