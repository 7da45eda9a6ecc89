#include "apps/player/settings/toml_text.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace mesquite::player {

// The library limits the nesting of brackets, but follows dotted keys until its stack overflows.
toml::table parse_toml(std::string_view text) {
  constexpr std::ptrdiff_t most_dots = 2000;
  if (std::ranges::count(text, '.') > most_dots)
    throw toml::parse_error(fmt::format("it has more than the limit of {} dots", most_dots).c_str(),
                            toml::source_position{1, 1});
  return toml::parse(text);
}

}  // namespace mesquite::player
