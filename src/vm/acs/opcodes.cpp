#include "vm/acs/opcodes.hpp"

#include <array>

namespace mesquite::vm::acs {
namespace {

using enum Operation;
using enum Arithmetic;
using enum Scope;

constexpr Opcode stacked(Operation operation, std::uint8_t arguments = 0) { return {operation, arguments}; }
constexpr Opcode direct(Operation operation, std::uint8_t arguments) { return {operation, arguments, true}; }
constexpr Opcode calculate(Arithmetic arithmetic) { return {Calculate, 2, false, arithmetic}; }
constexpr Opcode load(Scope scope) { return {.operation = Load, .scope = scope}; }
constexpr Opcode update(Arithmetic arithmetic, Scope scope) {
  return {Update, static_cast<std::uint8_t>(arithmetic < Increment ? 1 : 0), false, arithmetic, scope};
}

// clang-format off
constexpr auto opcodes = std::to_array<Opcode>({
    /*  0 */ stacked(Nothing), stacked(Terminate), stacked(Suspend), direct(Push, 1),
    /*  4 */ stacked(Special, 1), stacked(Special, 2), stacked(Special, 3), stacked(Special, 4), stacked(Special, 5),
    /*  9 */ direct(Special, 1), direct(Special, 2), direct(Special, 3), direct(Special, 4), direct(Special, 5),
    /* 14 */ calculate(Add), calculate(Subtract), calculate(Multiply), calculate(Divide), calculate(Remainder),
    /* 19 */ calculate(Equal), calculate(Unequal), calculate(Less), calculate(Greater),
    /* 23 */ calculate(AtMost), calculate(AtLeast),
    /* 25 */ update(Assign, Script), update(Assign, Map), update(Assign, World),
    /* 28 */ load(Script), load(Map), load(World),
    /* 31 */ update(Add, Script), update(Add, Map), update(Add, World),
    /* 34 */ update(Subtract, Script), update(Subtract, Map), update(Subtract, World),
    /* 37 */ update(Multiply, Script), update(Multiply, Map), update(Multiply, World),
    /* 40 */ update(Divide, Script), update(Divide, Map), update(Divide, World),
    /* 43 */ update(Remainder, Script), update(Remainder, Map), update(Remainder, World),
    /* 46 */ update(Increment, Script), update(Increment, Map), update(Increment, World),
    /* 49 */ update(Decrement, Script), update(Decrement, Map), update(Decrement, World),
    /* 52 */ stacked(Jump), stacked(JumpIf, 1), stacked(Nothing, 1), stacked(Delay, 1), direct(Delay, 1),
    /* 57 */ stacked(Random, 2), direct(Random, 2), stacked(ThingCount, 2), direct(ThingCount, 2),
    /* 61 */ stacked(AwaitTag, 1), direct(AwaitTag, 1), stacked(AwaitPolyobject, 1), direct(AwaitPolyobject, 1),
    /* 65 */ stacked(ChangeFloor, 2), direct(ChangeFloor, 2), stacked(ChangeCeiling, 2), direct(ChangeCeiling, 2),
    /* 69 */ stacked(Restart), stacked(And, 1), stacked(Or, 1), calculate(BitAnd), calculate(BitOr), calculate(BitXor),
    /* 75 */ stacked(Not, 1), calculate(ShiftLeft), calculate(ShiftRight), stacked(Negate, 1), stacked(JumpUnless, 1),
    /* 80 */ stacked(LineSide), stacked(AwaitScript, 1), direct(AwaitScript, 1), stacked(ClearLineSpecial),
    /* 84 */ direct(JumpIfCase, 1), stacked(BeginPrint), stacked(EndPrint),
    /* 87 */ stacked(PrintString, 1), stacked(PrintNumber, 1), stacked(PrintCharacter, 1),
    /* 90 */ stacked(PlayerCount), stacked(GameType), stacked(GameSkill), stacked(Timer),
    /* 94 */ stacked(SectorSound, 2), stacked(AmbientSound, 2), stacked(SoundSequence, 1),
    /* 97 */ stacked(SetLineTexture, 4), stacked(SetLineBlocking, 2), stacked(SetLineSpecial, 7),
    /*100 */ stacked(ThingSound, 3), stacked(EndPrintBold),
});
// clang-format on
static_assert(opcodes.size() == opcode_count);

}  // namespace

const Opcode& opcode_numbered(std::size_t number) { return opcodes[number]; }

}  // namespace mesquite::vm::acs
