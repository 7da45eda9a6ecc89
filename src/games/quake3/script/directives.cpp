// The preprocessor's lines that start with #, and its words that start with $.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include <fmt/core.h>

#include "base/decode_text.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/vec3.hpp"
#include "games/quake3/script/expression.hpp"
#include "games/quake3/script/preprocessor.hpp"

namespace mesquite::games::quake3::script {
namespace {

std::string tidy_path(std::string path) {
  std::ranges::replace(path, '\\', '/');
  const auto doubled = std::ranges::unique(path, [](char a, char b) { return a == '/' && b == '/'; });
  path.erase(doubled.begin(), doubled.end());
  return path;
}

Token truth(bool value, Place place) {
  return {.kind = Token::Kind::Number, .real = value ? 1.0F : 0.0F, .integer = value, .place = place};
}

std::string_view macro_name(const Token& token) {
  if (token.kind != Token::Kind::Name)
    token.place.fail(fmt::format("a macro's name is needed, but there is {}", token.describe()));
  return token.text;
}

}  // namespace

// False if there is no such file. One that is already being read is passed over, so two may include each other.
bool Preprocessor::open(std::string_view path) {
  std::string name = tidy_path(sources_.folder + std::string(path));
  const auto is_it = [&](const OpenFile& file) { return equal_ignoring_case(*file.lexer.place().file, name); };
  if (std::ranges::any_of(files_, is_it)) return true;
  const std::optional<File> file = sources_.find_file(name);
  if (!file) return false;
  bytes_read_ += file->bytes.size();
  if (bytes_read_ > max_script_size) {
    throw DataError(printable(name), fmt::format("with it the script has more than {} MB", max_script_size >> 20),
                    "Shorten it.");
  }
  const std::string& text = store_.emplace_back(decode_text(file->bytes, printable(name)));
  files_.push_back({Lexer(text, store_.emplace_back(std::move(name)), store_)});
  return true;
}

void Preprocessor::obey_directive() {
  const std::vector<Token> line = files_.back().lexer.rest_of_line();
  const Token& name = line.front();
  if (name.kind == Token::Kind::End) return;
  const std::span<const Token> rest = std::span(line).subspan(1);
  if (obey_condition(name, rest) || !files_.back().is_live()) return;

  if (name.is("define")) {
    define(rest);
  } else if (name.is("undef")) {
    macros_.erase(macro_name(rest.front()));
  } else if (name.is("include")) {
    include(rest);
  } else if (name.is("eval") || name.is("evalfloat")) {
    put_back(rest);
    put_value(read_expression(false), name.is("eval"));
  } else if (name.is("error")) {
    name.place.fail(fmt::format("it stops itself with #error {}", rest.front().describe()));
  } else if (!name.is("pragma")) {
    name.place.fail(fmt::format("{} is not a directive", name.describe()));
  }
}

// False if it is no directive of this kind. A condition that is left open ends with its file.
bool Preprocessor::obey_condition(const Token& name, std::span<const Token> rest) {
  std::vector<Condition>& conditions = files_.back().conditions;
  if (name.is("if") || name.is("ifdef") || name.is("ifndef")) {
    const bool is_reached = files_.back().is_live();
    const bool is_live = is_reached && holds(name, rest);
    conditions.push_back({.is_live = is_live, .is_settled = is_live || !is_reached});
    return true;
  }
  if (!name.is("elif") && !name.is("else") && !name.is("endif")) return false;
  if (conditions.empty() || (conditions.back().has_else && !name.is("endif")))
    name.place.fail(fmt::format("#{} belongs to no #if", name.text));
  if (name.is("endif")) {
    conditions.pop_back();
    return true;
  }
  Condition& condition = conditions.back();
  condition.has_else = name.is("else");
  condition.is_live = !condition.is_settled && (condition.has_else || holds(name, rest));
  condition.is_settled |= condition.is_live;
  return true;
}

bool Preprocessor::holds(const Token& name, std::span<const Token> rest) {
  if (name.is("ifdef") || name.is("ifndef")) return macros_.contains(macro_name(rest.front())) == name.is("ifdef");
  put_back(rest);
  std::vector<Token> expression = read_expression(false);
  for (Token& token : expression)
    if (token.kind == Token::Kind::Name) token = truth(false, token.place);
  return evaluate_whole(expression) != 0;
}

void Preprocessor::include(std::span<const Token> rest) {
  const Place place = rest.front().place;
  std::string path;
  std::size_t used = 1;
  if (rest.front().kind == Token::Kind::String) {
    path = rest.front().text;
  } else if (rest.front().is("<")) {
    for (; rest[used].kind != Token::Kind::End && !rest[used].is(">"); ++used) path += rest[used].text;
  }
  if (path.empty()) place.fail("#include needs a file's name between quotation marks");
  if (files_.size() >= max_include_nesting || ++files_read_ > max_includes)
    place.fail(fmt::format("it includes more than {} files, or more than {} deep", max_includes, max_include_nesting));
  if (!open(path)) place.fail(fmt::format("it includes {}, which is not there", printable(sources_.folder + path)));
}

void Preprocessor::define(std::span<const Token> rest) {
  spend(rest.size(), rest.front().place);
  Macro macro(rest);
  const std::string_view name = macro.name();
  macros_.insert_or_assign(name, std::move(macro));
}

// Up to the End of a directive, or the bracket that matches one already read, which becomes an End.
std::vector<Token> Preprocessor::read_expression(bool is_bracketed) {
  std::vector<Token> tokens;
  for (int brackets = 1;;) {
    Token token = next_unexpanded();
    spend(1, token.place);
    if (token.is("$")) {
      obey_dollar();
      continue;
    }
    if (token.is("defined")) token = read_defined(token);
    if (token.kind == Token::Kind::Name && expand(token)) continue;
    if (token.kind == Token::Kind::End && is_bracketed) token.place.fail("the expression has no closing bracket");
    if (token.is("(")) ++brackets;
    if (token.is(")") && --brackets == 0 && is_bracketed) token.kind = Token::Kind::End;
    tokens.push_back(token);
    if (token.kind == Token::Kind::End) return tokens;
  }
}

Token Preprocessor::read_defined(const Token& keyword) {
  Token name = next_unexpanded();
  const bool is_bracketed = name.is("(");
  if (is_bracketed) name = next_unexpanded();
  const bool is_defined = macros_.contains(macro_name(name));
  if (is_bracketed && !next_unexpanded().is(")")) keyword.place.fail("'defined' has no closing bracket");
  return truth(is_defined, keyword.place);
}

// As in a file, a minus sign is a token of its own.
void Preprocessor::put_value(std::span<const Token> expression, bool is_whole) {
  Token value{.kind = Token::Kind::Number, .place = expression.front().place};
  value.form = Token::Decimal | Token::Long | (is_whole ? Token::Whole : Token::Fractional);
  bool is_negative = false;
  if (is_whole) {
    const std::int64_t whole = evaluate_whole(expression);
    is_negative = whole < 0;
    value.integer = is_negative ? static_cast<std::int64_t>(0 - static_cast<std::uint64_t>(whole)) : whole;
    value.real = static_cast<float>(value.integer);
    value.text = store_.emplace_back(fmt::format("{}", value.integer));
  } else {
    const float real = evaluate_real(expression);
    is_negative = real < 0;
    value.real = std::abs(real);
    value.integer = truncated(value.real);
    value.text = store_.emplace_back(fmt::format("{:.2f}", value.real));
  }
  waiting_.push_back(value);
  if (!is_negative) return;
  waiting_.push_back(Lexer("-", *value.place.file, store_).next());
  waiting_.back().place = value.place;
}

void Preprocessor::obey_dollar() {
  const Token name = next_unexpanded();
  if ((!name.is("evalint") && !name.is("evalfloat")) || !next_unexpanded().is("("))
    name.place.fail("$ needs 'evalint(' or 'evalfloat(' after it");
  if (++open_expressions_ > max_expression_nesting)
    name.place.fail(fmt::format("the expression is nested more than {} deep", max_expression_nesting));
  put_value(read_expression(true), name.is("evalint"));
  --open_expressions_;
}

}  // namespace mesquite::games::quake3::script
