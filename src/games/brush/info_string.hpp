// Keys and values between backslashes, as servers and players describe themselves: \name\Sarge\rate\25000
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mesquite::games::brush {

std::vector<std::pair<std::string_view, std::string_view>> info_pairs(std::string_view info);

// Keys match in any letter case. Empty if it is absent.
std::string_view info_value(std::string_view info, std::string_view key);

// An empty value removes the key. Returns false, and changes nothing, if the result would be too long or if the key or
// the value holds a backslash, a quotation mark, a semicolon or a line break.
bool set_info_value(std::string& info, std::string_view key, std::string_view value, std::size_t limit);

// The whole number that the text starts with, after any spaces, or else zero.
int leading_integer(std::string_view text);

}  // namespace mesquite::games::brush
