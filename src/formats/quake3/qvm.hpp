// Quake III's byte code: a program for a stack machine, and the first contents of its memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/bytes.hpp"
#include "base/files.hpp"

namespace mesquite::formats::quake3 {

inline constexpr std::uint32_t qvm_magic = 0x12721444;
inline constexpr std::uint32_t qvm_magic_with_jump_targets = 0x12721445;
inline constexpr std::size_t max_qvm_instructions = 4 << 20;
inline constexpr std::size_t max_qvm_memory = 1 << 30;

// In the file's order. Integers are signed unless named otherwise.
// clang-format off
enum class Opcode : std::uint8_t {
  Undefined, Ignore, Break, Enter, Leave, Call, Push, Pop, Constant, Local, Jump,
  Equal, Unequal, Less, AtMost, Greater, AtLeast, LessUnsigned, AtMostUnsigned, GreaterUnsigned, AtLeastUnsigned,
  EqualReal, UnequalReal, LessReal, AtMostReal, GreaterReal, AtLeastReal,
  Load1, Load2, Load4, Store1, Store2, Store4, Argument, Copy,
  Extend8, Extend16, Negate, Add, Subtract, Divide, DivideUnsigned, Remainder, RemainderUnsigned,
  Multiply, MultiplyUnsigned, And, Or, Xor, Complement, ShiftLeft, ShiftRight, ShiftRightUnsigned,
  NegateReal, AddReal, SubtractReal, DivideReal, MultiplyReal, ToReal, ToInteger,
};
// clang-format on
inline constexpr std::size_t opcode_count = 60;

constexpr bool is_branch(Opcode opcode) { return opcode >= Opcode::Equal && opcode <= Opcode::AtLeastReal; }

struct OpcodeShape {
  std::uint8_t operand_bytes = 0;
  std::uint8_t pops = 0;
  std::uint8_t pushes = 0;
};

constexpr OpcodeShape shape_of(Opcode opcode) {
  using enum Opcode;
  // clang-format off
  switch (opcode) {
    case Undefined: case Ignore: case Break: return {};
    case Enter: return {.operand_bytes = 4};
    case Leave: return {.operand_bytes = 4, .pops = 1};
    case Push: return {.pushes = 1};
    case Pop: case Jump: return {.pops = 1};
    case Constant: case Local: return {.operand_bytes = 4, .pushes = 1};
    case Store1: case Store2: case Store4: return {.pops = 2};
    case Argument: return {.operand_bytes = 1, .pops = 1};
    case Call: case Load1: case Load2: case Load4: case Extend8: case Extend16: case Negate: case Complement:
    case NegateReal: case ToReal: case ToInteger: return {.pops = 1, .pushes = 1};
    default: break;
  }
  // clang-format on
  if (is_branch(opcode) || opcode == Copy) return {.operand_bytes = 4, .pops = 2};
  return {.pops = 2, .pushes = 1};
}

struct Qvm {
  // Jumps and calls name an instruction by its place in `code`.
  struct Instruction {
    Opcode opcode = Opcode::Undefined;
    std::uint32_t operand = 0;
  };

  std::string name;
  std::vector<Instruction> code;
  Bytes data;                               // Words, then text. It starts at address 0.
  std::uint32_t zeroed_size = 0;            // What follows the data. The assembler includes room for the stack.
  std::vector<std::uint32_t> jump_targets;  // What tables of jumps hold. The older version does not say.
};

// Checks the file's form, but not what the code does. Throws DataError.
Qvm read_qvm(const File& file);

}  // namespace mesquite::formats::quake3
