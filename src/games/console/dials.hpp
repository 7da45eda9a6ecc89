// Reads a view's variables from the console, or from their defaults if there is none.
#pragma once

#include <algorithm>
#include <string_view>

#include "game/console.hpp"
#include "games/brush/variables.hpp"

namespace mesquite::games::console {

class Dials {
 public:
  Dials(const game::Console* console, const brush::Variables& defaults) : console_(console), defaults_(defaults) {}

  float value(std::string_view name, float least = -1000, float most = 1000) const {
    return std::clamp(console_ != nullptr ? console_->number(name) : defaults_.number(name), least, most);
  }

  // For those that work on top of the program's own settings, so that their defaults change nothing.
  float ratio(std::string_view name, float least = 0) const { return value(name, least) / defaults_.number(name); }

 private:
  const game::Console* console_;
  const brush::Variables& defaults_;
};

}  // namespace mesquite::games::console
