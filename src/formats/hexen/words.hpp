// Reads Hexen's text lumps a word at a time. Besides the original's ';', comments may be written as in C++.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/bytes.hpp"
#include "base/error.hpp"

namespace mesquite::formats::hexen {

inline constexpr std::size_t max_text_size = std::size_t{1} << 20;

// Its functions throw DataError, naming the line.
class Words {
 public:
  Words(ByteSpan bytes, std::string where, Diagnostics warn);
  Words(const Words&) = delete;
  Words& operator=(const Words&) = delete;

  bool at_end() const { return !next_.exists; }
  bool next_is(std::string_view keyword) const;
  bool next_is_on_this_line() const { return next_.exists && next_.line == line_; }
  std::string_view peek() const { return next_.text; }

  // Takes the next word if it is this one, in any letter case.
  bool accept(std::string_view keyword);
  // `what` names it in an error: "a texture's name".
  std::string_view word(std::string_view what);
  int number(std::string_view what, int lowest, int highest);
  // Passes over a keyword of some later port and the rest of its line, with a warning the first time.
  void skip_unknown();

  [[noreturn]] void fail(std::string_view cause) const;
  void warn(std::string_view cause) const;

 private:
  struct Word {
    std::string_view text;
    int line = 1;
    bool exists = false;
  };

  void skip_space();
  void advance();

  std::string where_;
  Diagnostics warn_;
  std::string text_;
  std::string_view rest_;
  int line_ = 1;  // Of the word last taken.
  int line_of_rest_ = 1;
  Word next_;
  bool has_skipped_ = false;
};

}  // namespace mesquite::formats::hexen
