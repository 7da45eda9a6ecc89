// For tables with a row for each enumerator.
#pragma once

#include <cstddef>

namespace mesquite {

// Whether each row stands at the place that its `key` names.
constexpr bool is_in_order(const auto& table, auto key) {
  std::size_t place = 0;
  for (const auto& row : table) {
    if (static_cast<std::size_t>(row.*key) != place++) return false;
  }
  return true;
}

}  // namespace mesquite
