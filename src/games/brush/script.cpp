#include "games/brush/script.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::games::brush {
namespace {

bool is_space(char c) { return static_cast<unsigned char>(c) <= ' '; }

}  // namespace

CommandLine::CommandLine(std::string_view text) {
  while (words_.size() < max_command_words) {
    while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
    if (text.empty() || text.starts_with("//")) break;
    const bool is_quoted = text.starts_with('"');
    if (is_quoted) text.remove_prefix(1);
    const std::size_t size =
        (is_quoted ? std::ranges::find(text, '"') : std::ranges::find_if(text, is_space)) - text.begin();
    words_.emplace_back(text.substr(0, size));
    text.remove_prefix(std::min(size + 1, text.size()));
  }
  name_ = to_lower((*this)[0]);
}

const std::string& CommandLine::operator[](std::size_t word) const {
  static const std::string none;
  return word < words_.size() ? words_[word] : none;
}

float CommandLine::number(std::size_t word) const {
  return static_cast<float>(std::clamp(leading_number((*this)[word]), -1e30, 1e30));
}

std::string CommandLine::from(std::size_t word) const {
  std::string text = (*this)[word];
  while (++word < words_.size()) text += ' ' + words_[word];
  return text;
}

std::string CommandLine::spelled() const {
  std::string text;
  for (const std::string& word : words_) {
    const bool is_plain = !word.empty() && std::ranges::none_of(word, [](char c) {
      return is_space(c) || c == ';' || c == '"' || c == '/';
    });
    text += (text.empty() ? "" : " ") + (is_plain ? word : in_quotes(word));
  }
  return text;
}

std::string_view take_command(std::string_view& text) {
  bool is_quoted = false;
  bool is_comment = false;
  std::size_t end = 0;
  for (; end < text.size() && text[end] != '\n' && (text[end] != ';' || is_quoted || is_comment); ++end) {
    is_quoted ^= text[end] == '"';
    is_comment |= !is_quoted && text.substr(end).starts_with("//");
  }
  const std::string_view command = text.substr(0, end);
  text.remove_prefix(std::min(end + 1, text.size()));
  return command;
}

std::string in_quotes(std::string_view word) {
  std::string text(word);
  std::erase_if(text, [](char c) { return c == '"' || c == '\n' || c == '\r' || c == '\0'; });
  return '"' + text + '"';
}

std::string spell_number(double number) { return fmt::format("{:g}", number); }

}  // namespace mesquite::games::brush
