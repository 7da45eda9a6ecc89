// The Quakes' names for keys, which their scripts use.
#pragma once

#include <string>
#include <string_view>

namespace mesquite::games::console {

// From the platform's name, or from a script's in any letter case. The result is in upper case.
std::string key_name(std::string_view name);

}  // namespace mesquite::games::console
