#include "formats/hexen/words.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "base/decode_text.hpp"
#include "base/text.hpp"

namespace mesquite::formats::hexen {
namespace {

constexpr std::size_t longest_quotation = 40;

bool is_space(char letter) { return static_cast<unsigned char>(letter) <= ' '; }
bool opens_line_comment(std::string_view text) { return text.starts_with(';') || text.starts_with("//"); }
std::string quoted(std::string_view word) { return "'" + printable(word.substr(0, longest_quotation)) + "'"; }

}  // namespace

Words::Words(ByteSpan bytes, std::string where, Diagnostics warn) : where_(std::move(where)), warn_(std::move(warn)) {
  if (bytes.size() > max_text_size) {
    throw DataError(where_, fmt::format("it has {} bytes, and the limit is {}", bytes.size(), max_text_size),
                    "Shorten it.");
  }
  text_ = decode_text(bytes, where_);
  rest_ = text_;
  advance();
}

void Words::skip_space() {
  while (!rest_.empty()) {
    std::size_t length = 1;
    if (opens_line_comment(rest_)) {
      length = rest_.find('\n');
    } else if (rest_.starts_with("/*")) {
      length = std::min(rest_.find("*/", 2), rest_.size()) + 2;
    } else if (!is_space(rest_.front())) {
      return;
    }
    const std::string_view skipped = rest_.substr(0, length);
    line_of_rest_ += static_cast<int>(std::ranges::count(skipped, '\n'));
    rest_.remove_prefix(skipped.size());
  }
}

void Words::advance() {
  line_ = next_.line;
  skip_space();
  next_ = {.line = line_of_rest_, .exists = !rest_.empty()};
  if (rest_.starts_with('"')) {
    // A forgotten closing quote costs only the rest of its line.
    next_.text = rest_.substr(1, rest_.find_first_of("\"\n", 1) - 1);
    rest_.remove_prefix(1 + next_.text.size());
    if (rest_.starts_with('"')) rest_.remove_prefix(1);
    return;
  }
  std::size_t length = 0;
  while (length < rest_.size() && !is_space(rest_[length]) && !opens_line_comment(rest_.substr(length))) ++length;
  next_.text = rest_.substr(0, length);
  rest_.remove_prefix(length);
}

bool Words::next_is(std::string_view keyword) const { return equal_ignoring_case(next_.text, keyword); }

bool Words::accept(std::string_view keyword) {
  if (!next_is(keyword)) return false;
  advance();
  return true;
}

std::string_view Words::word(std::string_view what) {
  if (at_end()) fail(fmt::format("it ends where {} should be", what));
  const std::string_view text = next_.text;
  advance();
  return text;
}

int Words::number(std::string_view what, int lowest, int highest) {
  const std::string_view text = word(what);
  const bool is_hexadecimal = text.starts_with("0x") || text.starts_with("0X");
  const std::string_view digits = text.substr(is_hexadecimal ? 2 : text.starts_with('+') ? 1 : 0);
  int value = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, is_hexadecimal ? 16 : 10);
  if (error != std::errc{} || end != digits.end() || value < lowest || value > highest)
    fail(fmt::format("{} must be a whole number from {} to {}, not {}", what, lowest, highest, quoted(text)));
  return value;
}

void Words::skip_unknown() {
  const std::string_view keyword = word("a keyword");
  if (!has_skipped_) warn(quoted(keyword) + " means nothing to Hexen, so lines like this one are passed over");
  has_skipped_ = true;
  while (next_is_on_this_line()) advance();
}

void Words::fail(std::string_view cause) const {
  throw DataError(fmt::format("{} line {}", where_, line_), cause, "Correct it in a text editor.");
}

void Words::warn(std::string_view cause) const { warn_(fmt::format("{} line {}: {}.", where_, line_, cause)); }

}  // namespace mesquite::formats::hexen
