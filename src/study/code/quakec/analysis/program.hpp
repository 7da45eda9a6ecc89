// A program on its way from instructions to source. The stages, in order, are lowering, variables, typing, expressions
// and structure.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "study/code/effort.hpp"
#include "study/code/quakec/image.hpp"

namespace mesquite::study::quakec {

struct Operand {
  enum class Storage : std::uint8_t {
    None,
    Words,  // Only until variables are found. Those past the program's own are made up.
    Constant,
    Global,
    Local,
  };

  Storage storage = Storage::None;
  std::uint32_t number = 0;  // A word, or a variable's place in its list.
  std::uint8_t width = 0;
  std::optional<std::uint8_t> component;  // If it is one part of a vector variable.
  Type type;

  explicit operator bool() const { return storage != Storage::None; }
  bool is(Storage other) const { return storage == other; }
};
using Storage = Operand::Storage;

inline Operand words_at(Word word, std::uint32_t width) {
  return {Storage::Words, word, static_cast<std::uint8_t>(width)};
}

enum class Action : std::uint8_t {
  Copy,  // As an expression, a variable or constant.
  Operator,
  Cast,   // The same bits as another type.
  Load,   // An entity, a field.
  Store,  // An entity, a field, a value.
  Call,   // A function, its arguments.
  State,
  Return,
  // Only as steps.
  Parameter,
  Label,
  Jump,
  Branch,
  // Only in conditions.
  Zero,   // Whether all bits are clear, which `!` does not test of a float or a string.
  Chain,  // Jumps that amount to && or ||.
};

// One action on variables and constants.
struct Step {
  Action action = Action::Label;
  Opcode opcode = Opcode::Done;
  Operand result;
  std::vector<Operand> inputs;
  std::uint32_t origin = 0;  // A statement of the file.
  // Its label, or the one that it jumps to. For && and ||, the jump past the right side, if there was one.
  std::uint32_t label = 0;
};

struct Expression {
  Action action = Action::Copy;
  Opcode opcode = Opcode::Done;
  Operand value;  // Every expression has its type here.
  std::vector<Expression> inputs;
  std::uint32_t origin = 0;

  bool is_leaf(Storage storage) const { return action == Action::Copy && value.is(storage); }
  bool is_operator(bool (*test)(Opcode)) const { return action == Action::Operator && test(opcode); }
};

struct Statement {
  enum class Kind : std::uint8_t { Simple, If, Loop, While, Do, For, Break, Continue, Goto, Label };

  Kind kind = Kind::Simple;
  Operand target;         // What a simple one assigns to, if anything.
  Expression expression;  // Or the condition.
  std::vector<Statement> body;
  std::vector<Statement> otherwise;  // For a `for`, what it does between rounds.
  std::uint32_t label = 0;
};

struct Variable {
  std::string_view name;  // Empty if the file has none.
  Word word = 0;
  std::uint8_t width = 1;
  ValueType declared = ValueType::Void;
  bool is_saved = false;
  bool is_parameter = false;
  bool is_read_first = false;  // On some path it is read before it is written.
  std::uint32_t reads = 0;
  std::uint32_t writes = 0;
  Type type;
  std::uint32_t signature = 0;  // If it holds functions, or fields that do.
};

struct Function {
  std::vector<Step> steps;
  std::vector<Variable> variables;
  std::vector<std::uint32_t> parameters;  // Among the variables.
  Signature signature;
  std::vector<Statement> body;
  bool needs_short_circuit = false;
  Word next_made_up_word = 0;

  Operand made_up_words(std::uint32_t width) { return words_at((next_made_up_word += width) - width, width); }
};

struct Program {
  const Image& image;
  std::vector<Variable> globals;
  std::vector<Function> functions;  // By number.
  std::vector<Signature> signatures;
  std::vector<std::uint32_t> field_signatures;  // By offset.

  // Zero unless the operand is a constant that names a function.
  FunctionNumber function_in(const Operand& operand) const {
    return operand.is(Storage::Constant) ? image.function_in(operand.number) : 0;
  }
};

// Without their names, locals are folded into expressions wherever they can be, so that compilers' results look alike.
enum class LocalNames : std::uint8_t { Keep, Drop };

// Throws DataError.
Program lift(const Image& image, LocalNames names);

}  // namespace mesquite::study::quakec
