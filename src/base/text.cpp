#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>

namespace mesquite {
namespace {

std::string map_characters(std::string_view text, char (*map)(char)) {
  std::string mapped(text);
  std::ranges::transform(mapped, mapped.begin(), map);
  return mapped;
}

// Controls, line breaks, what reverses the direction of writing, and what XML forbids.
bool is_unprintable(char32_t code) {
  return code < ' ' || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069) || (code >= 0xd800 && code < 0xe000) || code == 0xfffe || code == 0xffff ||
         code > 0x10ffff;
}

// Of the character that the text starts with. Zero if that is unprintable, or not UTF-8.
std::size_t printable_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const std::size_t length = std::countl_one(lead);
  if (length == 0) return is_unprintable(lead) ? 0 : 1;
  if (length == 1 || length > 4 || length > text.size()) return 0;
  char32_t code = lead & (0x7f >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xc0) != 0x80) return 0;
    code = code << 6 | (byte & 0x3f);
  }
  constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};
  return code < least_of_length[length] || is_unprintable(code) ? 0 : length;
}

}  // namespace

std::string to_upper(std::string_view text) { return map_characters(text, to_upper); }
std::string to_lower(std::string_view text) { return map_characters(text, to_lower); }

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](char x, char y) { return to_lower(x) == to_lower(y); });
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n\f\v";
  const auto first = text.find_first_not_of(spaces);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

double leading_number(std::string_view text) {
  text = trim(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  double number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return std::isfinite(number) ? number : 0;
}

std::string printable(std::string_view text) {
  std::string safe(text);
  for (std::size_t place = 0; place < text.size();) {
    const std::size_t length = printable_length(text.substr(place));
    if (length == 0) safe[place] = '?';
    place += std::max<std::size_t>(length, 1);
  }
  return safe;
}

}  // namespace mesquite
