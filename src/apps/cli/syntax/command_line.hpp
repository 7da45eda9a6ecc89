// From the words that were typed to a command and its arguments.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "apps/cli/commands/commands.hpp"

namespace mesquite::cli {

struct Invocation {
  Command command = nullptr;
  Arguments arguments;
};

// `words` follow the program's name. Nothing if they asked for help or the version, which it prints. Throws DataError.
std::optional<Invocation> read_command_line(const std::vector<std::string>& words, Console& console);

}  // namespace mesquite::cli
