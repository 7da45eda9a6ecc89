// The single-dash flags that launchers and habits rely on, rewritten as the options that mean the same.
#pragma once

#include <string>
#include <vector>

#include "game/rule_switches.hpp"

namespace mesquite::cli {

using game::rule_switches;
using game::RuleSwitch;

// Also replaces @FILE with the words in that file. Anything else passes through. Throws DataError.
std::vector<std::string> translate_classic_flags(const std::vector<std::string>& words);

}  // namespace mesquite::cli
