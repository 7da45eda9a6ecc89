// The bot library's own settings, which the game module gives it by name. They are not console variables.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "base/text.hpp"

namespace mesquite::games::quake3::bots {

// Any more, or any longer, are dropped.
inline constexpr std::size_t max_variables = 1024;
inline constexpr std::size_t max_variable_size = 1024;

// Names match in any letter case.
class Variables {
 public:
  void set(std::string_view name, std::string_view text) {
    if (name.size() > max_variable_size || text.size() > max_variable_size) return;
    const std::string key = to_lower(name);
    if (texts_.size() < max_variables || texts_.contains(key)) texts_[key] = text;
  }

  std::string_view text(std::string_view name, std::string_view if_unset = {}) const {
    const auto found = texts_.find(to_lower(name));
    return found == texts_.end() ? if_unset : found->second;
  }

  float number(std::string_view name, float if_unset = 0) const {
    const auto found = texts_.find(to_lower(name));
    return found == texts_.end() ? if_unset : static_cast<float>(leading_number(found->second));
  }

 private:
  std::map<std::string, std::string> texts_;
};

}  // namespace mesquite::games::quake3::bots
