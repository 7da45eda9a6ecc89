// What a #define stands for.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "games/quake3/script/lexer.hpp"
#include "games/quake3/script/token.hpp"

namespace mesquite::games::quake3::script {

inline constexpr std::size_t max_macro_parameters = 128;

class Macro {
 public:
  using Argument = std::span<const Token>;

  // From what follows "#define", which closes with End. Throws DataError.
  explicit Macro(std::span<const Token> definition);

  std::string_view name() const { return name_; }
  bool takes_arguments() const { return takes_arguments_; }
  std::size_t parameter_count() const { return parameters_.size(); }

  // The most memory that `expand` takes, counted in tokens.
  std::size_t cost(std::span<const Argument> arguments) const;
  // There is an argument for each parameter. Throws DataError.
  std::vector<Token> expand(const Token& use, std::span<const Argument> arguments, TextStore& store) const;

 private:
  struct Part {
    Token token;
    int parameter = -1;
    bool is_quoted = false;  // By #.
    bool is_pasted = false;  // To the part before, by ##.
  };

  std::size_t read_parameters(std::span<const Token> definition);
  void read_body(std::span<const Token> body);
  int parameter_named(const Token& token) const;

  std::string_view name_;
  bool takes_arguments_ = false;
  std::vector<std::string_view> parameters_;
  std::vector<Part> body_;
};

}  // namespace mesquite::games::quake3::script
