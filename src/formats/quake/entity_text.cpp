#include "formats/quake/entity_text.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace mesquite::formats::quake {
namespace {

class Tokens {
 public:
  Tokens(std::string_view text, std::string_view where) : text_(text), rest_(text), where_(where) {}

  bool at_end() {
    while (true) {
      while (!rest_.empty() && is_space(rest_.front())) rest_.remove_prefix(1);
      if (!rest_.starts_with("//") && !rest_.starts_with("/*")) return rest_.empty();
      const std::string_view closing = rest_[1] == '/' ? "\n" : "*/";
      const std::size_t end = rest_.find(closing, 2);
      rest_.remove_prefix(end == std::string_view::npos ? rest_.size() : end + closing.size());
    }
  }

  bool skip(char brace) {
    if (at_end() || rest_.front() != brace) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::string_view word() {
    if (at_end()) fail("it ends inside an entity");
    if (rest_.front() == '{' || rest_.front() == '}') fail("there is a brace where a key or a value should be");
    const bool is_quoted = rest_.front() == '"';
    if (is_quoted) rest_.remove_prefix(1);
    const std::size_t size =
        is_quoted ? rest_.find('"')
                  : std::ranges::find_if(rest_, [](char c) { return is_space(c) || c == '}'; }) - rest_.begin();
    if (size == std::string_view::npos) fail("a quotation mark is not closed");
    const std::string_view word = rest_.substr(0, size);
    rest_.remove_prefix(size + (is_quoted ? 1 : 0));
    return word;
  }

  [[noreturn]] void fail(std::string_view cause) const {
    const auto line = std::ranges::count(text_.substr(0, text_.size() - rest_.size()), '\n') + 1;
    throw DataError(fmt::format("{} line {}", where_, line), cause, "Mend the text, or get a fresh copy.");
  }

 private:
  static bool is_space(char c) { return static_cast<unsigned char>(c) <= ' '; }

  std::string_view text_;
  std::string_view rest_;
  std::string_view where_;
};

}  // namespace

std::vector<TextEntity> read_entities(std::string_view text, std::string_view where) {
  Tokens tokens(text, where);
  std::vector<TextEntity> entities;
  while (!tokens.at_end()) {
    if (!tokens.skip('{')) tokens.fail("an entity does not start with a brace");
    if (entities.size() == max_text_entities)
      tokens.fail(fmt::format("there are more entities than the limit of {}", max_text_entities));
    TextEntity& entity = entities.emplace_back();
    while (!tokens.skip('}')) entity.push_back({trim(tokens.word()), tokens.word()});
  }
  return entities;
}

}  // namespace mesquite::formats::quake
