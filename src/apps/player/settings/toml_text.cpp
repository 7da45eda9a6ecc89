#include "apps/player/settings/toml_text.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace mesquite::player {
namespace {

// A position's column counts characters.
std::size_t offset_of(std::string_view text, toml::source_position position) {
  std::size_t offset = 0;
  for (auto line = position.line; line > 1; --line) offset = text.find('\n', offset) + 1;
  for (auto column = position.column; column > 1; --column) {
    ++offset;
    while (offset < text.size() && (text[offset] & 0xC0) == 0x80) ++offset;
  }
  return offset;
}

}  // namespace

// The library limits the nesting of brackets, but follows dotted keys until its stack overflows.
toml::table parse_toml(std::string_view text) {
  constexpr std::ptrdiff_t most_dots = 2000;
  if (std::ranges::count(text, '.') > most_dots)
    throw toml::parse_error(fmt::format("it has more than the limit of {} dots", most_dots).c_str(),
                            toml::source_position{1, 1});
  return toml::parse(text);
}

std::string with_value(std::string text, std::string_view table_name, std::string_view key, const std::string& value) {
  if (!text.ends_with('\n')) text += '\n';
  const toml::table root = toml::parse(text);
  const std::string assignment = fmt::format("{} = {}", key, value);
  const toml::table* const table = root[table_name].as_table();
  if (table == nullptr) return text + fmt::format("\n[{}]\n{}\n", table_name, assignment);

  if (const toml::node* const old = table->get(key)) {
    const std::size_t begin = offset_of(text, old->source().begin);
    return text.replace(begin, offset_of(text, old->source().end) - begin, value);
  }
  const std::size_t begin = offset_of(text, table->source().begin);
  if (table->is_inline()) return text.insert(begin + 1, fmt::format(" {}{}", assignment, table->empty() ? "" : ","));
  if (text[begin] == '[') return text.insert(text.find('\n', begin) + 1, assignment + '\n');
  return text.insert(begin, fmt::format("{}.{}\n", table_name, assignment));  // Its keys are dotted.
}

}  // namespace mesquite::player
