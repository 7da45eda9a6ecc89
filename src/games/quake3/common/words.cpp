#include "games/quake3/common/words.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/quake3/common/info_string.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr std::size_t max_disarmed_word_size = 255;

bool is_space(char c) { return static_cast<unsigned char>(c) <= ' '; }

void skip_past(std::string_view& text, std::string_view end) {
  const std::size_t found = text.find(end);
  text.remove_prefix(found == std::string_view::npos ? text.size() : found + end.size());
}

std::size_t bare_word_size(std::string_view text) {
  std::size_t size = 0;
  while (size < text.size() && !is_space(text[size]) && text[size] != '"' && !text.substr(size).starts_with("//") &&
         !text.substr(size).starts_with("/*")) {
    ++size;
  }
  return size;
}

}  // namespace

std::optional<std::string_view> take_word(std::string_view& text) {
  while (!text.empty()) {
    if (is_space(text.front())) {
      text.remove_prefix(1);
    } else if (text.starts_with("//") || text.starts_with("/*")) {
      skip_past(text, text[1] == '/' ? "\n" : "*/");
    } else if (text.front() == '"') {
      text.remove_prefix(1);
      const std::string_view word = text.substr(0, text.find('"'));
      skip_past(text, "\"");
      return word;
    } else {
      const std::string_view word = text.substr(0, bare_word_size(text));
      text.remove_prefix(word.size());
      return word;
    }
  }
  return std::nullopt;
}

Words::Words(std::string_view text) : text_(text.substr(0, text.find('\0'))) {
  std::string_view rest = text_;
  for (auto word = take_word(rest); word && words_.size() < max_words; word = take_word(rest))
    words_.emplace_back(*word);
  name_ = to_lower((*this)[0]);
}

const std::string& Words::operator[](std::size_t word) const {
  static const std::string none;
  return word < words_.size() ? words_[word] : none;
}

int Words::integer(std::size_t word) const { return leading_integer((*this)[word]); }

std::string Words::from(std::size_t word) const {
  std::string joined;
  for (std::size_t i = word; i < words_.size(); ++i) joined += (i > word ? " " : "") + words_[i];
  return joined;
}

void Words::disarm() {
  for (std::string& word : words_) {
    if (word.size() > max_disarmed_word_size) word.resize(max_disarmed_word_size);
    std::ranges::replace_if(word, [](char c) { return c == ';' || c == '\n' || c == '\r'; }, ' ');
  }
}

}  // namespace mesquite::games::quake3
