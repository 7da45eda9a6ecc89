// Info strings as Quake III limits them, and the text that they hold.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "games/brush/info_string.hpp"

namespace mesquite::games::quake3 {

inline constexpr std::size_t max_info_size = 1023;
inline constexpr std::size_t max_big_info_size = 8191;

using brush::info_pairs;
using brush::info_value;
using brush::leading_integer;

inline bool set_info_value(std::string& info, std::string_view key, std::string_view value,
                           std::size_t limit = max_info_size) {
  return brush::set_info_value(info, key, value, limit);
}

// Without the carets that choose colours.
std::string without_colours(std::string_view text);

}  // namespace mesquite::games::quake3
