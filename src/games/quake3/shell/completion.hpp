// What the Tab key makes of a command that is half typed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/quake3/common/environment.hpp"

namespace mesquite::games::quake3 {

struct Completion {
  std::string line;
  std::vector<std::string> choices;  // For its last word, if there is more than one.
};

// Of commands, variables, keys, maps, demos and scripts. `module_commands` are those that cgame has announced.
Completion complete(std::string_view line, const Environment& environment,
                    const std::vector<std::string>& module_commands = {});

}  // namespace mesquite::games::quake3
