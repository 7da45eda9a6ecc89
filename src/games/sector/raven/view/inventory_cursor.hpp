// Which artifact is ready, and the row of seven that opens while the player chooses. The game is told only of its use.
#pragma once

#include "game/controls.hpp"
#include "games/sector/raven/raven_level.hpp"

namespace mesquite::games::sector::raven::view {

class InventoryCursor {
 public:
  static constexpr int slots_shown = 7;

  // Closes it, and keeps the same artifact ready if there is still one.
  void catch_up(const Gear& gear);
  // Sets `used_item`.
  void steer(game::Controls& controls, const Gear& gear);
  // After every tic in a level.
  void observe(const Gear& gear);

  bool is_open() const { return open_tics_ > 0; }
  // These two are places in the inventory.
  int place() const { return place_; }
  int first_shown() const { return first_shown_; }
  // With nothing to hand, its artifact is 0.
  Slot ready() const { return ready_; }
  // Counts down from 4 after one is used.
  int flash() const { return flash_; }

 private:
  void follow(const Gear& gear);
  void move_to(int place, const Gear& gear);

  Slot ready_;
  int place_ = 0;
  int first_shown_ = 0;
  int open_tics_ = 0;
  int flash_ = 0;
  std::uint8_t used_ = 0;
  std::uint8_t passed_ = 0;
};

}  // namespace mesquite::games::sector::raven::view
