// Numbers with their nouns, for messages.
#pragma once

#include <string>
#include <string_view>

#include <fmt/core.h>

namespace mesquite {

// "1 wall", "2 walls". `many` is for a plural that an "s" does not make.
inline std::string counted(std::size_t count, std::string_view one, std::string_view many = {}) {
  if (count == 1) return fmt::format("1 {}", one);
  return many.empty() ? fmt::format("{} {}s", count, one) : fmt::format("{} {}", count, many);
}

}  // namespace mesquite
