#include "vm/quakec/program.hpp"

#include <array>
#include <utility>

namespace mesquite::vm::quakec {
namespace {

using enum Operation;
using formats::quake::Opcode;

// For each Opcode.
// clang-format off
constexpr std::array operations{
    Return, Multiply, Dot, ScaleSecond, ScaleFirst, Divide, Add, AddVectors, Subtract, SubtractVectors,
    Equal, EqualVectors, EqualTexts, EqualWords, EqualWords,
    Unequal, UnequalVectors, UnequalTexts, UnequalWords, UnequalWords, AtMost, AtLeast, Less, Greater,
    Load, LoadVector, Load, Load, Load, Load, Address,
    Copy, CopyVector, Copy, Copy, Copy, Copy,
    Store, StoreVector, Store, Store, Store, Store,
    Return, Not, NotVector, NotText, NotWord, NotWord, JumpIf, JumpUnless,
    Call, Call, Call, Call, Call, Call, Call, Call, Call,
    State, Jump, And, Or, BitAnd, BitOr,
};
// clang-format on
static_assert(operations.size() == static_cast<std::size_t>(Opcode::Count));

constexpr auto tests_that_jump = std::to_array<std::pair<Operation, Operation>>({
    {Equal, EqualOrJump},
    {EqualWords, EqualWordsOrJump},
    {Unequal, UnequalOrJump},
    {AtMost, AtMostOrJump},
    {AtLeast, AtLeastOrJump},
    {Less, LessOrJump},
    {Greater, GreaterOrJump},
    {BitAnd, BitAndOrJump},
    {Load, LoadOrJump},
});

Instruction decode(const Progs::Statement& statement) {
  const auto opcode = static_cast<int>(statement.opcode);
  Instruction instruction{operations[opcode], statement.operands[0], statement.operands[1], statement.operands[2]};
  if (instruction.operation == Jump) instruction.b = std::exchange(instruction.a, 0);
  if (instruction.operation == Call) instruction.b = opcode - static_cast<int>(Opcode::Call0);
  return instruction;
}

Operation fused(const Instruction& first, const Instruction& second) {
  if (first.operation == Address && second.operation == Store && second.b == first.c) return AddressAndStore;
  for (const auto& [test, both] : tests_that_jump) {
    if (first.operation == test && second.operation == JumpUnless && second.a == first.c) return both;
  }
  return first.operation;
}

// Of several with one name, the first counts.
std::map<std::string_view, std::uint32_t> index_by_name(const auto& things) {
  std::map<std::string_view, std::uint32_t> index;
  for (std::uint32_t number = 0; const auto& thing : things) index.emplace(thing.name, number++);
  index.erase("");
  return index;
}

}  // namespace

Program::Program(Progs progs, Form form)
    : progs_(std::move(progs)),
      checksum_(mesquite::checksum(progs_.file.bytes)),
      fields_(index_by_name(progs_.field_definitions)),
      globals_(index_by_name(progs_.global_definitions)),
      functions_(index_by_name(progs_.functions)) {
  code_.reserve(progs_.statements.size() + 1);
  for (const Progs::Statement& statement : progs_.statements) code_.push_back(decode(statement));
  code_.push_back({Overrun});
  if (form == Form::Plain) return;
  for (std::size_t i = 0; i + 1 < code_.size(); ++i) code_[i].operation = fused(code_[i], code_[i + 1]);
}

const Progs::Definition* Program::field(std::string_view name) const {
  const auto found = fields_.find(name);
  return found != fields_.end() ? &progs_.field_definitions[found->second] : nullptr;
}

const Progs::Definition* Program::global(std::string_view name) const {
  const auto found = globals_.find(name);
  return found != globals_.end() ? &progs_.global_definitions[found->second] : nullptr;
}

std::optional<Function> Program::function(std::string_view name) const {
  const auto found = functions_.find(name);
  return found != functions_.end() ? std::optional(Function{found->second}) : std::nullopt;
}

}  // namespace mesquite::vm::quakec
