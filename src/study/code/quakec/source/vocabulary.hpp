// How types and constants are written, and the few declarations that the source needs beyond the program's own.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "study/code/quakec/source/names.hpp"

namespace mesquite::study::quakec {

class Vocabulary {
 public:
  explicit Vocabulary(const Program& program) : names(program), program_(program) {}

  std::string type(Type type, std::uint32_t signature = 0);
  std::string type(const Variable& variable) { return type(variable.type, variable.signature); }
  // Without the parameters' names unless they are given.
  std::string signature(const Signature& signature, std::span<const std::string> parameters = {});
  // Of the operand's type. The prefix is that of the named constants that would suit.
  std::string constant(const Operand& constant, std::string_view prefix = {});
  std::string cast(Type from, Type to);

  // Of what has been asked for so far. Types must come before any other declaration.
  std::string type_definitions() const;
  std::string helpers();

  Names names;

 private:
  // A type that is written in more than a word cannot be a function's result.
  std::string type_as_word(Type wanted);
  std::string null_of(Type wanted);

  const Program& program_;
  std::map<Type, std::pair<std::string, std::string>> type_names_;  // And what each stands for.
  std::map<Type, std::string> nulls_;
  std::map<std::pair<Type, Type>, std::string> casts_;
};

}  // namespace mesquite::study::quakec
