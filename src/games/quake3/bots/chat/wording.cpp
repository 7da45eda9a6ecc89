#include "games/quake3/bots/chat/wording.hpp"

#include "base/text.hpp"

namespace mesquite::games::quake3::bots {
namespace {

constexpr bool parts_words(char c) { return c == ' ' || c == '.' || c == ',' || c == '!'; }

constexpr bool is_spoken(char c) {
  return (to_lower(c) >= 'a' && to_lower(c) <= 'z') || (c >= '0' && c <= '9') ||
         std::string_view("()?:'/,.[]-_+=").find(c) != std::string_view::npos;
}

}  // namespace

bool has_word_at(std::string_view text, std::size_t place, std::string_view word) {
  const std::size_t end = place + word.size();
  return text.substr(place).starts_with(word) && (place == 0 || parts_words(text[place - 1])) &&
         (end == text.size() || parts_words(text[end]));
}

std::size_t find_word(std::string_view text, std::string_view word, std::size_t from) {
  std::size_t place = text.find(word, from);
  while (place != std::string_view::npos && !has_word_at(text, place, word)) place = text.find(word, place + 1);
  return place;
}

std::string with_single_spaces(std::string_view text) {
  std::string result;
  bool owes_space = false;
  for (const char c : text) {
    if (is_spoken(c)) {
      if (owes_space) result += ' ';
      result += c;
    }
    owes_space = !is_spoken(c) && !result.empty();
  }
  return result;
}

}  // namespace mesquite::games::quake3::bots
