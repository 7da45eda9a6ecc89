#include "formats/quake3/shader_words.hpp"

#include <algorithm>
#include <cstddef>

#include "base/text.hpp"

namespace mesquite::formats::quake3 {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr double largest_number = 1e9;

bool starts_comment(std::string_view text) { return text.starts_with("//") || text.starts_with("/*"); }

}  // namespace

ScriptWords::ScriptWords(std::string_view text, char separator) : rest_(text), separator_(separator) {
  if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
}

void ScriptWords::skip_past(std::string_view end) {
  const std::size_t found = rest_.find(end);
  rest_.remove_prefix(found == std::string_view::npos ? rest_.size() : found + end.size());
}

void ScriptWords::skip_spaces(bool leaves_line) {
  while (!rest_.empty() && (leaves_line || (rest_.front() != '\n' && rest_.front() != '\r'))) {
    if (is_space(rest_.front())) {
      rest_.remove_prefix(1);
    } else if (rest_.starts_with("//")) {
      rest_.remove_prefix(std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == '\r'; }) - rest_.begin());
    } else if (rest_.starts_with("/*")) {
      skip_past("*/");
    } else {
      return;
    }
  }
}

std::optional<std::string_view> ScriptWords::next() {
  skip_spaces(true);
  if (rest_.empty()) return std::nullopt;
  if (rest_.front() == '"') {
    rest_.remove_prefix(1);
    const std::string_view word = rest_.substr(0, rest_.find('"'));
    skip_past("\"");
    return word;
  }
  std::size_t size = 1;
  while (size < rest_.size() && !is_space(rest_[size]) && !starts_comment(rest_.substr(size))) ++size;
  const std::string_view word = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return word;
}

std::string_view ScriptWords::on_line() {
  skip_spaces(false);
  if (rest_.empty() || is_space(rest_.front())) return {};
  const std::string_view before = rest_;
  const std::string_view word = next().value_or("");
  if (word != "{" && word != "}") return word;
  rest_ = before;
  return {};
}

float ScriptWords::number() {
  return static_cast<float>(std::clamp(leading_number(on_line()), -largest_number, largest_number));
}

void ScriptWords::skip_line() {
  while (!on_line().empty()) continue;
}

}  // namespace mesquite::formats::quake3
