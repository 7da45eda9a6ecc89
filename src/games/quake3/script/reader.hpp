// What a parser asks of a script: the next token, if it is of the kind that is wanted.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "games/quake3/script/preprocessor.hpp"
#include "games/quake3/script/sources.hpp"
#include "games/quake3/script/token.hpp"

namespace mesquite::games::quake3::script {

// Everything here throws DataError, which names the file and the line.
class Reader {
 public:
  Reader(Sources sources, std::string_view path);

  const Token& peek() const { return next_; }
  bool is_at_end() const { return next_.kind == Token::Kind::End; }
  Token take();

  // A keyword or a mark.
  bool accept(std::string_view word);
  void expect(std::string_view word);

  std::string name();
  std::string string();
  // These two may have a minus sign.
  std::int32_t integer();
  float number();
  // From 0 up to, but without, `count`.
  int index(int count, std::string_view of_what);

  // Up to and with the brace that closes one already taken.
  void skip_block();

  [[noreturn]] void fail(std::string_view cause) const;
  // Says what is next instead.
  [[noreturn]] void fail_for_want_of(std::string_view wanted) const;

 private:
  Token take(Token::Kind kind, std::string_view wanted);

  Preprocessor tokens_;
  Token next_;
  Place last_place_;
};

}  // namespace mesquite::games::quake3::script
