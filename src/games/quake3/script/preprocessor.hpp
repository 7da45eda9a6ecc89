// A script's tokens, after directives, macros, arithmetic and the joining of strings.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/error.hpp"
#include "games/quake3/script/lexer.hpp"
#include "games/quake3/script/macro.hpp"
#include "games/quake3/script/sources.hpp"
#include "games/quake3/script/token.hpp"

namespace mesquite::games::quake3::script {

inline constexpr std::size_t max_script_size = 4 << 20;  // With all that it includes.
inline constexpr std::size_t max_includes = 1024;
inline constexpr std::size_t max_include_nesting = 32;
inline constexpr int max_macro_nesting = 64;
inline constexpr std::size_t max_expanded_tokens = 1 << 20;

struct MissingScript : DataError {
  using DataError::DataError;
};

// Everything here throws DataError, after which it is not to be used again.
class Preprocessor {
 public:
  Preprocessor(Sources sources, std::string_view path);
  Preprocessor(const Preprocessor&) = delete;
  Preprocessor& operator=(const Preprocessor&) = delete;

  // Gives End for ever at the end. Tokens last as long as this does.
  Token next();

 private:
  struct Condition {
    bool is_live;
    bool is_settled;  // No later branch is to be taken.
    bool has_else = false;
  };
  struct OpenFile {
    Lexer lexer;
    std::vector<Condition> conditions;

    bool is_live() const { return conditions.empty() || conditions.back().is_live; }
  };

  Token next_expanded();
  Token next_unexpanded();
  bool expand(const Token& use);
  std::vector<Macro::Argument> read_arguments(const Token& use, std::vector<Token>& tokens);
  void put_back(std::span<const Token> tokens);
  void spend(std::size_t tokens, Place place);

  // In directives.cpp.
  bool open(std::string_view path);
  void obey_directive();
  bool obey_condition(const Token& name, std::span<const Token> rest);
  bool holds(const Token& name, std::span<const Token> rest);
  void include(std::span<const Token> rest);
  void define(std::span<const Token> rest);
  std::vector<Token> read_expression(bool is_bracketed);
  Token read_defined(const Token& keyword);
  void put_value(std::span<const Token> expression, bool is_whole);
  void obey_dollar();

  Sources sources_;
  TextStore store_;
  std::vector<OpenFile> files_;
  std::unordered_map<std::string_view, Macro> macros_;
  std::vector<Token> waiting_;  // The last comes next, before any more of the file.
  std::optional<Token> after_string_;
  std::size_t bytes_read_ = 0;
  std::size_t files_read_ = 0;
  std::size_t tokens_spent_ = 0;
  int open_expressions_ = 0;
};

}  // namespace mesquite::games::quake3::script
