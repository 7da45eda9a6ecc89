// A QuakeC program made ready to run. Immutable, so any number of machines share one.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "formats/quake/progs.hpp"

namespace mesquite::vm::quakec {

using formats::quake::Progs;
using formats::quake::ValueType;

// Besides floats and vectors, these are what a word can hold. A program may put anything in any of them.
enum class Entity : std::uint32_t { World };
enum class Function : std::uint32_t { None };
enum class Text : std::int32_t { Empty };  // Into the program's strings or, if negative, the machine's.

constexpr std::size_t number_of(Entity entity) { return static_cast<std::size_t>(entity); }
constexpr Entity entity_numbered(std::size_t number) { return static_cast<Entity>(number); }

// The file's instructions, less those that differ only in type, and with common pairs as one.
// clang-format off
enum class Operation : std::uint8_t {
  Multiply, Dot, ScaleFirst, ScaleSecond, Divide, Add, AddVectors, Subtract, SubtractVectors,
  Equal, EqualVectors, EqualTexts, EqualWords, Unequal, UnequalVectors, UnequalTexts, UnequalWords,
  AtMost, AtLeast, Less, Greater, Not, NotVector, NotText, NotWord, And, Or, BitAnd, BitOr,
  Load, LoadVector, Address, Copy, CopyVector, Store, StoreVector,
  JumpIf, JumpUnless, Jump, Call, Return, State, Overrun,
  // Each of these also does the instruction after it, which stays in place for the jumps that lead there.
  EqualOrJump, EqualWordsOrJump, UnequalOrJump, AtMostOrJump, AtLeastOrJump, LessOrJump, GreaterOrJump, BitAndOrJump,
  LoadOrJump, AddressAndStore,
};
// clang-format on

struct Instruction {
  Operation operation = Operation::Overrun;
  // Globals, by word. But a jump has its distance in `b`, and a call its number of arguments.
  std::uint16_t a = 0;
  std::uint16_t b = 0;
  std::uint16_t c = 0;
};

class Program {
 public:
  enum class Form : std::uint8_t { Fused, Plain };

  explicit Program(Progs progs, Form form = Form::Fused);

  const Progs& progs() const { return progs_; }
  std::span<const Instruction> code() const { return code_; }
  std::uint32_t checksum() const { return checksum_; }

  // Null if there is none.
  const Progs::Definition* field(std::string_view name) const;
  const Progs::Definition* global(std::string_view name) const;
  std::optional<Function> function(std::string_view name) const;

 private:
  using Index = std::map<std::string_view, std::uint32_t>;

  Progs progs_;
  std::vector<Instruction> code_;
  std::uint32_t checksum_;
  Index fields_;
  Index globals_;
  Index functions_;
};

}  // namespace mesquite::vm::quakec
