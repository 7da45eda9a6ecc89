// Reads TOML that users may have edited.
#pragma once

#include <string_view>

#include <toml++/toml.h>

namespace mesquite::player {

// Throws toml::parse_error.
toml::table parse_toml(std::string_view text);

}  // namespace mesquite::player
