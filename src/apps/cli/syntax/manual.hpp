// The commands' part of the manual page, which `mesquite --manual` prints for the build.
#pragma once

#include <string>

#include "apps/cli/syntax/grammar.hpp"

namespace mesquite::cli {

// In roff.
std::string manual_of(const CLI::App& grammar);

}  // namespace mesquite::cli
