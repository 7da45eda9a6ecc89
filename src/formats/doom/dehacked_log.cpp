#include "formats/doom/dehacked_log.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include <fmt/core.h>

namespace mesquite::formats::doom {

void PatchLog::fail(int line, std::string_view cause, std::string_view remedy) const {
  throw DataError(fmt::format("{}: line {}", file_name_, line), cause, remedy);
}

void PatchLog::warn(int line, std::string_view warning) {
  constexpr std::size_t most_warnings = 20;
  if (said_.size() > most_warnings || std::ranges::find(said_, warning) != said_.end()) return;
  said_.emplace_back(warning);
  warn_(fmt::format("{}: line {}: {}", file_name_, line,
                    said_.size() > most_warnings ? "further warnings are left out" : warning));
}

void PatchLog::warn_of_unknown(const PatchField& field) {
  warn(field.line, fmt::format("ignoring {}, which this kind of block does not have", quoted_briefly(field.name)));
}

int PatchLog::number(const PatchField& field) {
  std::string_view digits = field.value;
  const bool is_negative = digits.starts_with('-');
  if (is_negative || digits.starts_with('+')) digits.remove_prefix(1);
  const bool is_hexadecimal = equal_ignoring_case(digits.substr(0, 2), "0x");
  if (is_hexadecimal) digits.remove_prefix(2);

  std::uint32_t magnitude = 0;
  const char* const last = digits.data() + digits.size();
  const auto [end, error] = std::from_chars(digits.data(), last, magnitude, is_hexadecimal ? 16 : 10);
  if (error != std::errc()) {
    fail(field.line, fmt::format("{} is {}", quoted_briefly(field.name), quoted_briefly(field.value)),
         "Give it a whole number that fits in 32 bits.");
  }
  const auto number = static_cast<int>(is_negative ? 0U - magnitude : magnitude);
  const std::string_view rest = trim({end, last});
  if (!rest.empty() && rest.find_first_of("#/;(") != 0)
    warn(field.line, fmt::format("reading {} as {}", quoted_briefly(field.value), number));
  return number;
}

std::string quoted_briefly(std::string_view text) {
  constexpr std::size_t longest = 40;
  std::string shown = printable(text.substr(0, longest));
  // A patch's code page is unknown, and messages must be UTF-8.
  std::ranges::replace_if(shown, [](char c) { return static_cast<unsigned char>(c) > '~'; }, '?');
  return fmt::format("\"{}{}\"", shown, text.size() > longest ? "..." : "");
}

}  // namespace mesquite::formats::doom
