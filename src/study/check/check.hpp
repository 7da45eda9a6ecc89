// What would break a game, or mods on their game.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "catalog/catalog.hpp"
#include "study/findings.hpp"

namespace mesquite::study {

struct CheckOptions {
  std::string map;  // That one alone, if any.
  std::size_t threads = 0;
};

struct Checked {
  std::string subject;  // "Freedoom: Phase 2 with castle.wad"
  std::size_t maps = 0;
  std::vector<Finding> findings;  // In the same order on any number of threads.
};

// With mods, only what they bring is checked. `note` hears of what could not be. It throws DataError if the files
// cannot be found or recognised; any other fault in them is a finding.
Checked check(const catalog::Request& request, const CheckOptions& options, const Diagnostics& note);

}  // namespace mesquite::study
