// Cuts one file's text into tokens, much as C does.
#pragma once

#include <cstddef>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "games/quake3/script/token.hpp"

namespace mesquite::games::quake3::script {

inline constexpr std::size_t max_directive_tokens = 1 << 16;

// Holds the text that tokens point into.
using TextStore = std::deque<std::string>;

class Lexer {
 public:
  // All three must outlive its tokens. Lines end in LF.
  Lexer(std::string_view text, const std::string& file, TextStore& store);

  // Gives End for ever at the end. These throw DataError.
  Token next();
  // Those on the last token's line, and then End. A backslash continues a line.
  std::vector<Token> rest_of_line();

  Place place() const { return place_; }

 private:
  char ahead(std::size_t distance = 0) const { return distance < rest_.size() ? rest_[distance] : '\0'; }
  std::string_view take(std::size_t size);
  void pass(std::size_t size);
  void skip_space();
  std::size_t size_of_gap() const;
  void read_quoted(Token& token);
  char read_escape();
  void read_number(Token& token);
  void read_mark(Token& token);

  std::string_view rest_;
  Place place_;
  TextStore* store_;
  bool has_passed_space_ = false;
  bool has_left_line_ = false;
};

}  // namespace mesquite::games::quake3::script
