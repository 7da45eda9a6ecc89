#include "games/quake3/script/preprocessor.hpp"

#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace mesquite::games::quake3::script {

Preprocessor::Preprocessor(Sources sources, std::string_view path) : sources_(std::move(sources)) {
  const std::string& name = store_.emplace_back("a global define");
  for (const std::string& definition : sources_.defines) {
    Lexer lexer(definition, name, store_);
    define(lexer.rest_of_line());
  }
  if (!open(path))
    throw MissingScript(printable(sources_.folder + std::string(path)), "there is no such file", "Check its name.");
}

Token Preprocessor::next() {
  Token token = after_string_ ? *std::exchange(after_string_, {}) : next_expanded();
  if (token.kind != Token::Kind::String) return token;

  std::string joined;
  for (after_string_ = next_expanded(); after_string_->kind == Token::Kind::String; after_string_ = next_expanded()) {
    joined += after_string_->text;
    if (token.text.size() + joined.size() > max_token_size)
      token.place.fail(fmt::format("{} has more than {} characters", token.describe(), max_token_size));
  }
  if (joined.empty()) return token;
  token.text = store_.emplace_back(joined.insert(0, token.text));
  spend(token.text.size() / sizeof(Token), token.place);
  return token;
}

Token Preprocessor::next_expanded() {
  for (;;) {
    const Token token = next_unexpanded();
    if (token.is("$")) {
      obey_dollar();
    } else if (token.kind != Token::Kind::Name || !expand(token)) {
      // A long string counts as many tokens, since whoever reads it may keep a copy each time.
      if (token.expansions > 0) spend(token.text.size() / sizeof(Token), token.place);
      return token;
    }
  }
}

Token Preprocessor::next_unexpanded() {
  while (waiting_.empty()) {
    const Token token = files_.back().lexer.next();
    if (token.kind == Token::Kind::End) {
      if (files_.size() == 1) return token;
      files_.pop_back();
    } else if (token.is("#")) {
      obey_directive();
    } else if (files_.back().is_live()) {
      return token;
    }
  }
  const Token token = waiting_.back();
  waiting_.pop_back();
  return token;
}

bool Preprocessor::expand(const Token& use) {
  auto found = macros_.find(use.text);
  if (use.is_final || found == macros_.end()) return false;
  if (use.expansions >= max_macro_nesting)
    use.place.fail(fmt::format("{} is within more than {} macros", use.describe(), max_macro_nesting));

  std::vector<Token> tokens;
  std::vector<Macro::Argument> arguments;
  if (found->second.takes_arguments()) {
    if (const Token bracket = next_unexpanded(); !bracket.is("(")) {
      waiting_.push_back(bracket);
      return false;
    }
    arguments = read_arguments(use, tokens);
    // A directive among the arguments may have changed it.
    found = macros_.find(use.text);
    if (found == macros_.end()) use.place.fail(fmt::format("{} is undefined among its arguments", use.describe()));
  }
  const Macro& macro = found->second;
  if (arguments.size() > macro.parameter_count() && !tokens.empty())
    use.place.fail(fmt::format("{} is given {} arguments, but takes {}", use.describe(), arguments.size(),
                               macro.parameter_count()));
  arguments.resize(macro.parameter_count());
  spend(macro.cost(arguments), use.place);
  put_back(macro.expand(use, arguments, store_));
  return true;
}

// From after the opening bracket. The arguments are parts of `tokens`.
std::vector<Macro::Argument> Preprocessor::read_arguments(const Token& use, std::vector<Token>& tokens) {
  std::vector<std::size_t> ends;
  for (int brackets = 1; brackets > 0;) {
    const Token token = next_unexpanded();
    if (token.kind == Token::Kind::End) use.place.fail(fmt::format("{} has no closing bracket", use.describe()));
    spend(1, use.place);
    if (token.is("(")) ++brackets;
    if (token.is(")")) --brackets;
    if (brackets == 0 || (brackets == 1 && token.is(","))) {
      ends.push_back(tokens.size());
    } else {
      tokens.push_back(token);
    }
  }
  std::vector<Macro::Argument> arguments;
  arguments.reserve(ends.size());
  std::size_t start = 0;
  for (const std::size_t end : ends) {
    arguments.push_back(std::span(tokens).subspan(start, end - start));
    start = end;
  }
  return arguments;
}

void Preprocessor::put_back(std::span<const Token> tokens) {
  waiting_.insert(waiting_.end(), tokens.rbegin(), tokens.rend());
}

void Preprocessor::spend(std::size_t tokens, Place place) {
  tokens_spent_ += tokens;
  if (tokens_spent_ > max_expanded_tokens)
    place.fail(fmt::format("its macros and expressions come to more than {} tokens", max_expanded_tokens));
}

}  // namespace mesquite::games::quake3::script
