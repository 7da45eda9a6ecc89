#include "games/quake3/common/info_string.hpp"

#include "base/text.hpp"

namespace mesquite::games::quake3 {

std::string without_colours(std::string_view text) {
  const auto names_colour = [](char c) { return (c >= '0' && c <= '9') || (to_lower(c) >= 'a' && to_lower(c) <= 'z'); };
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '^' && i + 1 < text.size() && names_colour(text[i + 1])) {
      ++i;
    } else {
      plain += text[i];
    }
  }
  return plain;
}

}  // namespace mesquite::games::quake3
