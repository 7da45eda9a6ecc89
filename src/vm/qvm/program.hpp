// Byte code in register form, from which both the interpreter and the JIT work. Operands name variables and constants
// themselves, so one instruction does the work of three or four of the stack machine's.
#pragma once

#include <cstdint>
#include <vector>

#include "vm/qvm/byte_code.hpp"
#include "vm/qvm/verifier.hpp"

namespace mesquite::vm::qvm {

inline constexpr std::uint32_t register_count = 64;
// An argument's address takes one more than the operands do.
static_assert(max_operands < register_count);

struct Operand {
  enum class Kind : std::uint8_t {
    None,
    Constant,
    Register,  // Written once, and read at most once, before the next call, store or jump.
    Local,     // The word at an offset from the frame, which is known to be within memory.
    Global,    // The word at an address that is already masked.
  };

  Kind kind = Kind::None;
  std::uint32_t number = 0;

  bool is(Kind other) const { return kind == other; }
  bool is_variable() const { return is(Kind::Local) || is(Kind::Global); }
  bool operator==(const Operand&) const = default;
};

enum class Action : std::uint8_t {
  Move,          // result = a
  Address,       // result = the frame's address + number
  Unary,         // result = opcode(a)
  Binary,        // result = opcode(a, b)
  SquareRoot,    // result = sqrt(a)
  Load,          // result = memory[a + number], as wide as the opcode says. Extend8 and Extend16 load with a sign.
  Store,         // memory[a + number] = b, likewise.
  Copy,          // `number` bytes, to address a from address b.
  Branch,        // To instruction `number`, if opcode(a, b).
  Jump,          // To instruction `number`.
  JumpComputed,  // To the byte code's place a, which must be one of the `number` places from the constant b on.
  Spend,         // `number` of the budget.
  Enter,         // A frame of `number` bytes, for the constant a of the budget.
  Leave,         // That frame, giving a.
  Call,          // Instruction `number`.
  CallComputed,  // The byte code's place a, or a system call.
  SystemCall,    // Of that number.
  Result,        // result = what the call just before gave.
  Save,          // Puts a on a stack that the code cannot reach.
  Restore,       // result = what is taken off that stack.
  Undefined,
};

struct Instruction {
  Action action = Action::Undefined;
  Opcode opcode = Opcode::Undefined;
  bool is_target = false;  // Of some jump or call.
  Operand result;
  Operand a;
  Operand b;
  std::uint32_t number = 0;
  std::uint32_t origin = 0;  // Its place in the byte code.

  bool has_target() const { return action == Action::Branch || action == Action::Jump || action == Action::Call; }
};

struct Program {
  static constexpr std::uint32_t nowhere = ~std::uint32_t{0};

  std::vector<Instruction> instructions;
  // For each place in the byte code that starts a function or a statement, its first instruction.
  std::vector<std::uint32_t> entries;
};

// Verifies it first. Throws DataError.
Program translate(const Qvm& qvm);

}  // namespace mesquite::vm::qvm
