// The 102 opcodes of ACS, each as one of a few operations and the way that it gets its arguments.
#pragma once

#include <cstddef>
#include <cstdint>

namespace mesquite::vm::acs {

inline constexpr std::size_t opcode_count = 102;
inline constexpr std::size_t most_arguments = 7;

// clang-format off
enum class Operation : std::uint8_t {
  Nothing, Trap, Push, Calculate, Negate, Not, And, Or, Load, Update,
  Jump, JumpIf, JumpUnless, JumpIfCase, Restart,
  Terminate, Suspend, Delay, AwaitTag, AwaitPolyobject, AwaitScript,
  BeginPrint, PrintString, PrintNumber, PrintCharacter,
  // The host's, from here on.
  Special, EndPrint, EndPrintBold, Random, ThingCount, LineSide, PlayerCount, GameType, GameSkill, Timer,
  ChangeFloor, ChangeCeiling, ClearLineSpecial, SetLineTexture, SetLineBlocking, SetLineSpecial,
  SectorSound, AmbientSound, ThingSound, SoundSequence,
};

enum class Arithmetic : std::uint8_t {
  Assign, Add, Subtract, Multiply, Divide, Remainder, Increment, Decrement,
  Equal, Unequal, Less, Greater, AtMost, AtLeast, BitAnd, BitOr, BitXor, ShiftLeft, ShiftRight,
};
// clang-format on

enum class Scope : std::uint8_t { Script, Map, World };

// In the code, an opcode's word is followed by its subject, if it has one; by its arguments, if they are direct; and
// by its target, if it jumps.
struct Opcode {
  Operation operation = Operation::Nothing;
  std::uint8_t arguments = 0;
  bool is_direct = false;  // Otherwise the arguments are on the stack.
  Arithmetic arithmetic = Arithmetic::Assign;
  Scope scope = Scope::Script;

  constexpr bool has_variable() const { return operation == Operation::Load || operation == Operation::Update; }
  // A variable's number, or a special's.
  constexpr bool has_subject() const { return has_variable() || operation == Operation::Special; }
  constexpr bool has_target() const { return operation >= Operation::Jump && operation <= Operation::JumpIfCase; }
  constexpr bool goes_on() const {
    return operation != Operation::Jump && operation != Operation::Restart && operation != Operation::Terminate;
  }
};

// `number` is below opcode_count.
const Opcode& opcode_numbered(std::size_t number);

}  // namespace mesquite::vm::acs
