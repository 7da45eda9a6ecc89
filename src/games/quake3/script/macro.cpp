#include "games/quake3/script/macro.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include <fmt/core.h>

namespace mesquite::games::quake3::script {
namespace {

std::string_view keep(std::string text, const Token& use, TextStore& store) {
  if (text.size() > max_token_size)
    use.place.fail(fmt::format("{} makes a word of more than {} characters", use.describe(), max_token_size));
  return store.emplace_back(std::move(text));
}

// No spaces are kept between the tokens.
Token quoted(Macro::Argument argument, const Token& use, TextStore& store) {
  std::string text;
  for (const Token& token : argument)
    if (text.size() <= max_token_size) text += token.text;
  return {.kind = Token::Kind::String, .text = keep(std::move(text), use, store)};
}

Token pasted(const Token& left, const Token& right, const Token& use, TextStore& store) {
  const std::string_view text = keep(fmt::format("{}{}", left.text, right.text), use, store);
  if (left.kind == Token::Kind::String && right.kind == Token::Kind::String) return {.kind = left.kind, .text = text};
  const auto is_word = [](const Token& token) {
    return token.kind == Token::Kind::Name || token.kind == Token::Kind::Number;
  };
  if (is_word(left) && is_word(right)) {
    const Token whole = Lexer(text, *use.place.file, store).next();
    if (whole.text.size() == text.size()) return whole;
  }
  use.place.fail(fmt::format("## cannot join {} to {}", left.describe(), right.describe()));
}

}  // namespace

Macro::Macro(std::span<const Token> definition) : name_(definition.front().text) {
  const Token& name = definition.front();
  if (name.kind != Token::Kind::Name) name.place.fail(fmt::format("#define needs a name, but has {}", name.describe()));
  takes_arguments_ = definition[1].is("(") && !definition[1].follows_space;
  read_body(definition.subspan(takes_arguments_ ? read_parameters(definition) : 1));
}

// Returns where the body starts.
std::size_t Macro::read_parameters(std::span<const Token> definition) {
  if (definition[2].is(")")) return 3;
  for (std::size_t position = 2;; position += 2) {
    const Token& parameter = definition[position];
    if (parameter.kind != Token::Kind::Name || parameter_named(parameter) >= 0)
      parameter.place.fail(fmt::format("{} needs a new parameter's name, but has {}", name_, parameter.describe()));
    if (parameters_.size() == max_macro_parameters)
      parameter.place.fail(fmt::format("{} has more than {} parameters", name_, max_macro_parameters));
    parameters_.push_back(parameter.text);
    const Token& after = definition[position + 1];
    if (after.is(")")) return position + 2;
    if (!after.is(",")) after.place.fail(fmt::format("{} needs ',' or ')', but has {}", name_, after.describe()));
  }
}

void Macro::read_body(std::span<const Token> body) {
  for (std::size_t position = 0; body[position].kind != Token::Kind::End; ++position) {
    Part part;
    if (body[position].is("##")) {
      if (body_.empty() || body[++position].kind == Token::Kind::End)
        body[position].place.fail("## needs something on each side");
      part.is_pasted = true;
    }
    if (body[position].is("#")) {
      if (parameter_named(body[++position]) < 0) body[position].place.fail("# needs a parameter after it");
      part.is_quoted = true;
    }
    part.token = body[position];
    part.token.is_final = part.token.kind == Token::Kind::Name && part.token.text == name_;
    part.parameter = parameter_named(part.token);
    body_.push_back(part);
  }
}

int Macro::parameter_named(const Token& token) const {
  const auto found = std::ranges::find(parameters_, token.text);
  return token.kind != Token::Kind::Name || found == parameters_.end() ? -1
                                                                       : static_cast<int>(found - parameters_.begin());
}

std::size_t Macro::cost(std::span<const Argument> arguments) const {
  constexpr std::size_t made_word = max_token_size / sizeof(Token) + 1;
  std::size_t total = 1;
  for (const Part& part : body_) {
    total += 1 + (part.parameter < 0 ? 0 : arguments[part.parameter].size());
    if (part.is_quoted || part.is_pasted) total += 2 * made_word;
  }
  return total;
}

std::vector<Token> Macro::expand(const Token& use, std::span<const Argument> arguments, TextStore& store) const {
  std::vector<Token> result;
  result.reserve(body_.size());
  bool has_left_side = false;  // An argument may be empty.
  for (const Part& part : body_) {
    Argument tokens = part.parameter < 0 ? Argument(&part.token, 1) : arguments[part.parameter];
    Token string;
    if (part.is_quoted) {
      string = quoted(tokens, use, store);
      tokens = {&string, 1};
    }
    const bool joins = part.is_pasted && has_left_side;
    has_left_side = joins || !tokens.empty();
    if (joins && !tokens.empty()) {
      result.back() = pasted(result.back(), tokens.front(), use, store);
      tokens = tokens.subspan(1);
    }
    result.insert(result.end(), tokens.begin(), tokens.end());
  }
  for (Token& token : result) {
    token.place = use.place;
    token.expansions = use.expansions + 1;
  }
  return result;
}

}  // namespace mesquite::games::quake3::script
