// The single-dash flags that launchers and habits rely on, rewritten as the options that mean the same.
#pragma once

#include <string>
#include <vector>

#include "game/rule_switches.hpp"

namespace mesquite::cli {

using game::rule_switches;
using game::RuleSwitch;
using Words = std::vector<std::string>;

// Also replaces @FILE with the words in that file. Anything else passes through. Throws DataError.
Words translate_classic_flags(const Words& words);

}  // namespace mesquite::cli
