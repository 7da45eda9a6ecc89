#include "games/brush/info_string.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::games::brush {
namespace {

std::string_view take_field(std::string_view& info) {
  const std::string_view field = info.substr(0, info.find('\\'));
  info.remove_prefix(std::min(field.size() + 1, info.size()));
  return field;
}

}  // namespace

std::vector<std::pair<std::string_view, std::string_view>> info_pairs(std::string_view info) {
  std::vector<std::pair<std::string_view, std::string_view>> pairs;
  if (info.starts_with('\\')) info.remove_prefix(1);
  while (!info.empty()) {
    const std::string_view key = take_field(info);
    pairs.emplace_back(key, take_field(info));
  }
  return pairs;
}

std::string_view info_value(std::string_view info, std::string_view key) {
  for (const auto& [name, value] : info_pairs(info)) {
    if (equal_ignoring_case(name, key)) return value;
  }
  return {};
}

bool set_info_value(std::string& info, std::string_view key, std::string_view value, std::size_t limit) {
  constexpr std::string_view reserved = "\\\";\n\r";
  if (key.find_first_of(reserved) != std::string_view::npos || value.find_first_of(reserved) != std::string_view::npos)
    return false;
  std::string changed;
  for (const auto& [name, old_value] : info_pairs(info)) {
    if (!equal_ignoring_case(name, key)) changed += fmt::format("\\{}\\{}", name, old_value);
  }
  if (!value.empty()) changed += fmt::format("\\{}\\{}", key, value);
  if (changed.size() > limit) return false;
  info = std::move(changed);
  return true;
}

int leading_integer(std::string_view text) {
  text = trim(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  // Checksums are written both signed and unsigned.
  std::int64_t value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return static_cast<int>(value);
}

}  // namespace mesquite::games::brush
