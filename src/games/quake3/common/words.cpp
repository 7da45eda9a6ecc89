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

Words::Words(std::string_view text) : text_(text.substr(0, text.find('\0'))) {
  std::string_view rest = text_;
  while (!rest.empty() && !rest.starts_with("//") && words_.size() < max_words) {
    if (is_space(rest.front())) {
      rest.remove_prefix(1);
    } else if (rest.starts_with("/*")) {
      skip_past(rest, "*/");
    } else if (rest.front() == '"') {
      rest.remove_prefix(1);
      words_.emplace_back(rest.substr(0, rest.find('"')));
      skip_past(rest, "\"");
    } else {
      rest.remove_prefix(words_.emplace_back(rest.substr(0, bare_word_size(rest))).size());
    }
  }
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
