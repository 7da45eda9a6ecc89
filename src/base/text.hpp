// ASCII letter case and spacing, the same in every locale.
#pragma once

#include <string>
#include <string_view>

namespace mesquite {

constexpr char to_upper(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

std::string to_upper(std::string_view text);
std::string to_lower(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);
std::string_view trim(std::string_view text);

// The number that the text starts with, after any spaces, or else zero: the leniency that maps and scripts rely on.
double leading_number(std::string_view text);

// Control characters become '?', so that a name from a file cannot steer a terminal or break a table.
std::string printable(std::string_view text);

}  // namespace mesquite
