// One word, number, string or mark of a script.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/text.hpp"

namespace mesquite::games::quake3::script {

inline constexpr std::size_t max_token_size = 1023;

struct Place {
  const std::string* file = nullptr;
  int line = 0;

  // Such as "botfiles/syn.c: line 12".
  std::string describe() const;
  // Throws DataError.
  [[noreturn]] void fail(std::string_view cause) const;
};

// Its text and its file's name belong to whatever read it.
struct Token {
  // The modules fix the numbers of both.
  enum class Kind : std::uint8_t { End, String, Literal, Number, Name, Mark };
  enum Form : std::uint16_t {
    Decimal = 0x8,
    Hexadecimal = 0x100,
    Octal = 0x200,
    Binary = 0x400,
    Fractional = 0x800,
    Whole = 0x1000,
    Long = 0x2000,
    Unsigned = 0x4000,
  };

  Kind kind = Kind::End;
  bool follows_space = false;
  std::uint8_t expansions = 0;  // How many macros it has come through.
  bool is_final = false;        // A macro's name within its own body, which is not expanded again.
  std::uint16_t form = 0;       // A number's Forms, or a mark's own number.
  float real = 0;
  std::int64_t integer = 0;
  std::string_view text;  // Without quotation marks.
  Place place;

  // Keywords match in any letter case.
  bool is(std::string_view word) const {
    return kind == Kind::Mark ? text == word : kind == Kind::Name && equal_ignoring_case(text, word);
  }
  bool is_whole_number() const { return kind == Kind::Number && (form & Whole) != 0; }
  // For messages.
  std::string describe() const;
};

}  // namespace mesquite::games::quake3::script
