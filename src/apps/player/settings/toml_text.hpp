// Reads and changes TOML that users may have edited.
#pragma once

#include <string>
#include <string_view>

#include <toml++/toml.h>

namespace mesquite::player {

// Throws toml::parse_error.
toml::table parse_toml(std::string_view text);

// Sets one value, and leaves the rest of the text as it was typed. The library's own writer would drop comments.
std::string with_value(std::string text, std::string_view table_name, std::string_view key, const std::string& value);

}  // namespace mesquite::player
