#include "games/quake3/script/lexer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/vec3.hpp"

namespace mesquite::games::quake3::script {
namespace {

// Modules know each by its place here, from 1. None is the start of a later one.
constexpr std::array<std::string_view, 52> marks = {
    ">>=", "<<=", "...", "##", "&&", "||", ">=", "<=", "==", "!=", "*=", "/=", "%=", "+=", "-=", "++", "--", "&=",
    "|=",  "^=",  ">>",  "<<", "->", "::", ".*", "*",  "/",  "%",  "+",  "-",  "=",  "&",  "|",  "^",  "~",  "!",
    ">",   "<",   ".",   ",",  ";",  ":",  "?",  "(",  ")",  "{",  "}",  "[",  "]",  "\\", "#",  "$"};

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool starts_name(char c) { return c == '_' || (to_lower(c) >= 'a' && to_lower(c) <= 'z'); }
// Whatever is not ASCII counts too, outside strings.
constexpr bool is_space(char c) { return static_cast<signed char>(c) <= ' '; }

constexpr int digit_value(char c) {
  if (is_digit(c)) return c - '0';
  return to_lower(c) >= 'a' && to_lower(c) <= 'f' ? to_lower(c) - 'a' + 10 : 16;
}

// It wraps round.
std::int64_t whole_number(std::string_view digits, int base) {
  std::uint64_t value = 0;
  for (const char digit : digits) value = value * base + digit_value(digit);
  return static_cast<std::int64_t>(value);
}

}  // namespace

Lexer::Lexer(std::string_view text, const std::string& file, TextStore& store)
    : rest_(text.substr(0, text.find('\0'))), place_{&file, 1}, store_(&store) {}

Token Lexer::next() {
  skip_space();
  Token token{.follows_space = std::exchange(has_passed_space_, false), .place = place_};
  has_left_line_ = false;
  if (rest_.empty()) return token;

  if (ahead() == '"' || ahead() == '\'') {
    read_quoted(token);
  } else if (is_digit(ahead()) || (ahead() == '.' && is_digit(ahead(1)))) {
    read_number(token);
  } else if (starts_name(ahead())) {
    std::size_t size = 1;
    while (starts_name(ahead(size)) || is_digit(ahead(size))) ++size;
    token.kind = Token::Kind::Name;
    token.text = take(size);
  } else {
    read_mark(token);
  }
  if (token.text.size() > max_token_size)
    place_.fail(fmt::format("{} has more than {} characters", token.describe(), max_token_size));
  return token;
}

std::vector<Token> Lexer::rest_of_line() {
  const Place start = place_;
  std::vector<Token> tokens;
  for (skip_space(); !has_left_line_ && !rest_.empty(); skip_space()) {
    if (tokens.size() == max_directive_tokens)
      start.fail(fmt::format("the directive has more than {} tokens", max_directive_tokens));
    tokens.push_back(next());
  }
  tokens.push_back({.place = start});
  return tokens;
}

std::string_view Lexer::take(std::size_t size) {
  const std::string_view taken = rest_.substr(0, size);
  rest_.remove_prefix(taken.size());
  return taken;
}

void Lexer::pass(std::size_t size) {
  const std::string_view gap = take(size);
  const auto lines = static_cast<int>(std::ranges::count(gap, '\n'));
  place_.line += lines;
  has_left_line_ |= lines > 0 && gap.front() != '\\';
  has_passed_space_ = true;
}

void Lexer::skip_space() {
  while (const std::size_t size = size_of_gap()) pass(size);
}

// Of the spaces, comment or continuation that comes next. A comment may be left open at the end.
std::size_t Lexer::size_of_gap() const {
  std::size_t size = 0;
  while (size < rest_.size() && is_space(rest_[size])) ++size;
  if (size > 0) return size;
  if (rest_.starts_with("//")) return std::min(rest_.find('\n'), rest_.size());
  if (rest_.starts_with("/*")) return std::min(rest_.find("*/", 2), rest_.size()) + 2;
  if (ahead() != '\\') return 0;
  size = rest_.find_first_not_of(" \t", 1);
  return ahead(size) == '\n' ? size + 1 : 0;
}

void Lexer::read_quoted(Token& token) {
  const char quote = take(1).front();
  token.kind = quote == '"' ? Token::Kind::String : Token::Kind::Literal;
  const auto plain_part = [&] {
    std::size_t size = 0;
    while (size < rest_.size() && rest_[size] != quote && rest_[size] != '\\' && rest_[size] != '\n') ++size;
    return take(size);
  };
  token.text = plain_part();
  if (ahead() == '\\') {
    std::string& text = store_->emplace_back(token.text);
    while (ahead() == '\\') {
      text += read_escape();
      text += plain_part();
    }
    token.text = std::string_view(text).substr(0, text.find('\0'));
  }
  if (ahead() != quote) place_.fail(fmt::format("{} has no closing quotation mark", token.describe()));
  take(1);
}

// Digits are decimal, unlike C's. A backslash that starts no escape stands for itself.
char Lexer::read_escape() {
  constexpr std::string_view letters = "\\nrtvbfa'\"?";
  constexpr std::string_view meanings = "\\\n\r\t\v\b\f\a'\"?";
  take(1);
  if (const std::size_t which = letters.find(ahead()); which != std::string_view::npos) {
    take(1);
    return meanings[which];
  }
  const int base = ahead() == 'x' && digit_value(ahead(1)) < 16 ? 16 : 10;
  if (base == 16) take(1);
  if (digit_value(ahead()) >= base) return '\\';
  int value = 0;
  while (digit_value(ahead()) < base) value = std::min(value * base + digit_value(take(1).front()), 255);
  return static_cast<char>(value);
}

void Lexer::read_number(Token& token) {
  token.kind = Token::Kind::Number;
  const char prefix = ahead() == '0' ? to_lower(ahead(1)) : '\0';
  if (prefix == 'x' || prefix == 'b') {
    const int base = prefix == 'x' ? 16 : 2;
    std::size_t size = 2;
    while (digit_value(ahead(size)) < base) ++size;
    token.text = take(size);
    token.form = (base == 16 ? Token::Hexadecimal : Token::Binary) | Token::Whole;
    token.integer = whole_number(token.text.substr(2), base);
  } else {
    token.text = take(rest_.find_first_not_of("0123456789."));
    const bool is_octal = token.text.front() == '0' && token.text.find_first_of("89") == std::string_view::npos;
    const bool is_whole = token.text.find('.') == std::string_view::npos;
    token.form = (is_octal ? Token::Octal : Token::Decimal) | (is_whole ? Token::Whole : Token::Fractional);
    if (is_whole) token.integer = whole_number(token.text, is_octal ? 8 : 10);
  }
  if (token.is_whole_number()) {
    token.real = static_cast<float>(token.integer);
  } else {
    std::from_chars(token.text.data(), token.text.data() + token.text.size(), token.real);
    token.integer = truncated(token.real);
  }

  for (;; take(1)) {
    if (to_lower(ahead()) == 'l' && (token.form & Token::Long) == 0) {
      token.form |= Token::Long;
    } else if (to_lower(ahead()) == 'u' && (token.form & (Token::Unsigned | Token::Fractional)) == 0) {
      token.form |= Token::Unsigned;
    } else {
      return;
    }
  }
}

void Lexer::read_mark(Token& token) {
  const auto mark = std::ranges::find_if(
      marks, [&](std::string_view text) { return text.front() == rest_.front() && rest_.starts_with(text); });
  if (mark == marks.end()) place_.fail(fmt::format("'{}' belongs within a string", printable(rest_.substr(0, 1))));
  token.kind = Token::Kind::Mark;
  token.form = static_cast<std::uint16_t>(mark - marks.begin() + 1);
  token.text = take(mark->size());
}

}  // namespace mesquite::games::quake3::script
