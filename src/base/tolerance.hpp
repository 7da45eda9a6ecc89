// For data that a game can do without.
#pragma once

#include "base/error.hpp"

namespace mesquite {

// What `make` gives or, if it throws DataError, a warning and an empty value.
auto or_warning(const Diagnostics& warn, auto&& make) -> decltype(make()) {
  try {
    return make();
  } catch (const DataError& error) {
    warn(error.what());
    return {};
  }
}

}  // namespace mesquite
