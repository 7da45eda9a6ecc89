// The latest thing that the player has been told, for as long as it stays on the screen.
#pragma once

#include <string>
#include <string_view>

#include "games/sector/definitions.hpp"

namespace mesquite::games::sector::inline view {

class MessageLine {
 public:
  void show(std::string_view text, bool is_important = false) {
    is_important_ = is_important;
    text_ = text;
    tics_left_ = 4 * tics_per_second;
  }

  void age() {
    if (tics_left_ > 0) --tics_left_;
  }
  void clear() { tics_left_ = 0; }

  std::string_view text() const { return tics_left_ > 0 ? text_ : std::string_view{}; }
  bool is_important() const { return is_important_; }

 private:
  std::string text_;
  int tics_left_ = 0;
  bool is_important_ = false;
};

}  // namespace mesquite::games::sector::inline view
