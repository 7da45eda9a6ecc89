// The latest thing that the player has been told, for as long as it stays on the screen.
#pragma once

#include <string>
#include <string_view>

#include "games/sector/definitions.hpp"
#include "games/sector/doom/texts.hpp"

namespace mesquite::games::sector::doom::view {

class MessageLine {
 public:
  explicit MessageLine(const Texts& texts) : texts_(texts) {}

  void show(std::string_view text) {
    text_ = text;
    tics_left_ = 4 * tics_per_second;
  }
  void tell(std::string_view text_key) { show(texts_[text_key]); }

  void age() {
    if (tics_left_ > 0) --tics_left_;
  }
  void clear() { tics_left_ = 0; }

  std::string_view text() const { return tics_left_ > 0 ? text_ : std::string_view{}; }

 private:
  const Texts& texts_;
  std::string text_;
  int tics_left_ = 0;
};

}  // namespace mesquite::games::sector::doom::view
