#include "vm/qvm/steps.hpp"

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

#include "vm/qvm/arithmetic.hpp"

namespace mesquite::vm::qvm {
namespace {

// C++ does not promise that a call in last place becomes a jump. So that the stack is bounded even where it does not,
// handlers return to `run` after this many steps.
constexpr int longest_stride = 1024;

[[noreturn, gnu::cold, gnu::noinline]] void fail_at(const Step* step, Processor& processor, Fault fault) {
  processor.step = step;
  fail(fault);
}

// A handler's arguments, which stay in the processor's own registers.
struct Cursor {
  const Step* step;
  std::uint8_t* memory;
  std::uint8_t* frame;
  std::uint32_t latest;
  Processor& processor;

  template <Place place>
  std::uint32_t read(std::uint32_t offset) const {
    return place == Place::Latest ? latest : load((place == Place::Frame ? frame : memory) + offset);
  }
  std::uint8_t* at(std::uint32_t address) const { return memory + ((address + step->number) & processor.mask); }
  std::uint32_t frame_address() const { return frame - memory; }
  const Step* target() const {
    return reinterpret_cast<const Step*>(reinterpret_cast<const std::byte*>(step) + signed_of(step->number));
  }

  void require(bool condition, Fault fault) const {
    if (!condition) [[unlikely]]
      fail_at(step, processor, fault);
  }
  void spend(std::uint32_t cost) const { require((processor.machine.budget() -= cost) >= 0, Fault::Runaway); }
  // Before the machine is asked for anything, since it may throw.
  Machine& machine() const {
    processor.step = step;
    return processor.machine;
  }
};

template <Opcode opcode>
using Width = std::conditional_t<
    opcode == Opcode::Load1 || opcode == Opcode::Store1, std::uint8_t,
    std::conditional_t<
        opcode == Opcode::Load2 || opcode == Opcode::Store2, std::uint16_t,
        std::conditional_t<opcode == Opcode::Extend8, std::int8_t,
                           std::conditional_t<opcode == Opcode::Extend16, std::int16_t, std::uint32_t>>>>;

constexpr bool has_result(Action action) {
  return action <= Action::Load || action == Action::Result || action == Action::Restore;
}

template <Action action, Opcode opcode>
std::uint32_t compute(const Cursor& cursor, std::uint32_t a, std::uint32_t b) {
  if constexpr (action == Action::Binary && is_division(opcode)) cursor.require(b != 0, Fault::DivisionByZero);
  switch (action) {
    case Action::Address: return cursor.frame_address() + cursor.step->number;
    case Action::Unary: return evaluate(opcode, a);
    case Action::Binary: return evaluate(opcode, a, b);
    case Action::SquareRoot: return square_root(a);
    case Action::Load: return static_cast<std::uint32_t>(load<Width<opcode>>(cursor.at(a)));
    case Action::Restore: return *--cursor.processor.saved;
    default: return a;
  }
}

// The step at that place in the byte code, or null.
const Step* entry_at(const Processor& processor, std::uint32_t place) {
  const bool exists = place < processor.entries.size() && processor.entries[place] != Program::nowhere;
  return exists ? &processor.steps[processor.entries[place]] : nullptr;
}

const Step* call_computed(Cursor& cursor, std::uint32_t place) {
  if (signed_of(place) < 0) {
    cursor.latest = cursor.machine().system_call(~place, cursor.frame_address());
    return cursor.step + 1;
  }
  const Step* const function = entry_at(cursor.processor, place);
  cursor.require(function != nullptr && function->result == Step::function_mark, Fault::BadCall);
  *cursor.processor.returns++ = cursor.step + 1;
  return function;
}

// Gives the next step.
template <Action action, Opcode opcode>
const Step* perform(Cursor& cursor, std::uint32_t a, std::uint32_t b) {
  Processor& processor = cursor.processor;
  const Step* const step = cursor.step;
  switch (action) {
    case Action::Store: store(cursor.at(a), static_cast<Width<opcode>>(b)); break;
    case Action::Copy: cursor.machine().copy(a, b, step->number); break;
    case Action::Jump: return cursor.target();
    case Action::JumpComputed:
      cursor.require(a - b < step->number && entry_at(processor, a) != nullptr, Fault::BadJump);
      return entry_at(processor, a);
    case Action::Spend: cursor.spend(step->number); break;
    case Action::Enter:
      cursor.require(cursor.frame_address() - processor.machine.stack_floor() >= step->number, Fault::StackOverflow);
      cursor.frame -= step->number;
      cursor.spend(a);
      break;
    case Action::Leave:
      cursor.latest = a;
      cursor.frame += step->number;
      return *--processor.returns;
    case Action::Call: *processor.returns++ = step + 1; return cursor.target();
    case Action::CallComputed: return call_computed(cursor, a);
    case Action::SystemCall: cursor.latest = cursor.machine().system_call(step->number, cursor.frame_address()); break;
    case Action::Save: *processor.saved++ = a; break;
    default: fail_at(step, processor, Fault::Undefined);
  }
  return step + 1;
}

void go_on(const Cursor& cursor, const Step* next, int stride) {
  if (--stride != 0) [[likely]]
    return next->handler(next, cursor.memory, cursor.frame, cursor.latest, stride, cursor.processor);
  cursor.processor.step = next;
  cursor.processor.frame = cursor.frame;
  cursor.processor.latest = cursor.latest;
}

template <Action action, Opcode opcode, Place a_place, Place b_place, Place result_place>
[[gnu::flatten]] void handle(const Step* step, std::uint8_t* memory, std::uint8_t* frame, std::uint32_t latest,
                             int stride, Processor& processor) {
  Cursor cursor{step, memory, frame, latest, processor};
  const std::uint32_t a = cursor.read<a_place>(step->a);
  const std::uint32_t b = cursor.read<b_place>(step->b);
  if constexpr (has_result(action)) {
    cursor.latest = compute<action, opcode>(cursor, a, b);
    if (result_place != Place::Latest)
      store((result_place == Place::Frame ? frame : memory) + step->result, cursor.latest);
    go_on(cursor, step + 1, stride);
  } else if constexpr (action == Action::Branch) {
    if (holds(opcode, a, b)) return go_on(cursor, cursor.target(), stride);
    go_on(cursor, step + 1, stride);
  } else {
    const Step* const next = perform<action, opcode>(cursor, a, b);
    go_on(cursor, next, stride);
  }
}

void finish(const Step* /*step*/, std::uint8_t* /*memory*/, std::uint8_t* /*frame*/, std::uint32_t latest,
            int /*stride*/, Processor& processor) {
  processor.step = nullptr;
  processor.latest = latest;
}

struct Places {
  Place a;
  Place b;
  Place result;
};

// What an action does not have counts as Latest, which costs nothing to read or write.
template <Action action, int operand_count, Opcode opcode = Opcode::Undefined>
Step::Handler* choose(Places places) {
  constexpr auto handlers = []<int... index>(std::integer_sequence<int, index...>) {
    constexpr auto place = [](bool exists, int digit) {
      return exists ? static_cast<Place>(digit % 3) : Place::Latest;
    };
    return std::array{&handle<action, opcode, place(operand_count > 0, index), place(operand_count > 1, index / 3),
                              place(has_result(action), index / 9)>...};
  }(std::make_integer_sequence<int, 27>());
  return handlers[static_cast<int>(places.a) + 3 * static_cast<int>(places.b) + 9 * static_cast<int>(places.result)];
}

template <Action action, int operand_count, Opcode... opcodes>
Step::Handler* choose_among(Opcode opcode, Places places) {
  Step::Handler* handler = nullptr;
  ((handler = opcode == opcodes ? choose<action, operand_count, opcodes>(places) : handler), ...);
  return handler;
}

}  // namespace

const Step last_step{.handler = finish};

void Processor::run() {
  while (step != nullptr) step->handler(step, machine.base(), frame, latest, longest_stride, *this);
}

Step::Handler* handler_for(Action action, Opcode opcode, Place a, Place b, Place result) {
  using enum Opcode;
  const Places places{a, b, result};
  switch (action) {
    case Action::Move: return choose<Action::Move, 1>(places);
    case Action::Address: return choose<Action::Address, 0>(places);
    case Action::Unary:
      return choose_among<Action::Unary, 1, Extend8, Extend16, Negate, Complement, NegateReal, ToReal, ToInteger>(
          opcode, places);
    case Action::Binary:
      return choose_among<Action::Binary, 2, Add, Subtract, Divide, DivideUnsigned, Remainder, RemainderUnsigned,
                          Multiply, And, Or, Xor, ShiftLeft, ShiftRight, ShiftRightUnsigned, AddReal, SubtractReal,
                          DivideReal, MultiplyReal>(opcode, places);
    case Action::SquareRoot: return choose<Action::SquareRoot, 1>(places);
    case Action::Load: return choose_among<Action::Load, 1, Load1, Load2, Load4, Extend8, Extend16>(opcode, places);
    case Action::Store: return choose_among<Action::Store, 2, Store1, Store2, Store4>(opcode, places);
    case Action::Copy: return choose<Action::Copy, 2>(places);
    case Action::Branch:
      return choose_among<Action::Branch, 2, Equal, Unequal, Less, AtMost, Greater, AtLeast, LessUnsigned,
                          AtMostUnsigned, GreaterUnsigned, AtLeastUnsigned, EqualReal, UnequalReal, LessReal,
                          AtMostReal, GreaterReal, AtLeastReal>(opcode, places);
    case Action::Jump: return choose<Action::Jump, 0>(places);
    case Action::JumpComputed: return choose<Action::JumpComputed, 2>(places);
    case Action::Spend: return choose<Action::Spend, 0>(places);
    case Action::Enter: return choose<Action::Enter, 1>(places);
    case Action::Leave: return choose<Action::Leave, 1>(places);
    case Action::Call: return choose<Action::Call, 0>(places);
    case Action::CallComputed: return choose<Action::CallComputed, 1>(places);
    case Action::SystemCall: return choose<Action::SystemCall, 0>(places);
    case Action::Result: return choose<Action::Result, 0>(places);
    case Action::Save: return choose<Action::Save, 1>(places);
    case Action::Restore: return choose<Action::Restore, 0>(places);
    case Action::Undefined: break;
  }
  return choose<Action::Undefined, 0>(places);
}

}  // namespace mesquite::vm::qvm
