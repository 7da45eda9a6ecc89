// What the system calls are called in the modules' own sources, for traces.
#pragma once

#include <span>
#include <string_view>

#include "games/quake3/modules/call_table.hpp"

namespace mesquite::games::quake3 {

struct CallName {
  int number;
  std::string_view name;
  // A letter each: an integer, a float, a string or a vector that is read, or another pointer.
  std::string_view arguments;
};

std::span<const CallName> call_names_of(ModuleKind kind);

}  // namespace mesquite::games::quake3
