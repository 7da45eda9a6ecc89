#include "vm/qvm/program.hpp"

#include <bit>
#include <utility>

#include "vm/qvm/arithmetic.hpp"
#include "vm/qvm/machine.hpp"

namespace mesquite::vm::qvm {
namespace {

using Kind = Operand::Kind;

constexpr Operand constant(std::uint32_t value) { return {Kind::Constant, value}; }

// An entry of the operand stack: a sum that is not worked out until something needs it.
struct Value {
  enum class Base : std::uint8_t { Zero, Frame, Operand, Saved };

  Base base = Base::Zero;
  Operand operand;
  std::uint32_t offset = 0;

  bool is_constant() const { return base == Base::Zero; }
};
using Base = Value::Base;

class Translator {
 public:
  explicit Translator(const Qvm& qvm) : qvm_(qvm), outline_(verify(qvm)), mask_(memory_size_of(qvm) - 1) {}

  Program run() {
    program_.entries.assign(qvm_.code.size(), Program::nowhere);
    code().reserve(qvm_.code.size() / 2);
    for (const Outline::Function& function : outline_.functions) {
      function_ = function;
      for (place_ = function.start; place_ < function.end; ++place_) {
        if (outline_.starts_statement[place_]) program_.entries[place_] = code().size();
        translate(qvm_.code[place_].opcode, qvm_.code[place_].operand);
      }
      if (std::exchange(has_computed_jump_, false)) mark_all_statements();
    }
    link();
    return std::move(program_);
  }

 private:
  void translate(Opcode opcode, std::uint32_t operand) {
    using enum Opcode;
    // clang-format off
    switch (opcode) {
      case Ignore: case Break: return;
      case Undefined: return emit({.action = Action::Undefined});
      case Enter:
        return emit({.action = Action::Enter, .is_target = true, .a = constant(function_.end - place_), .number = operand});
      case Leave: return emit({.action = Action::Leave, .a = resolve(pop()), .number = operand});
      case Call: return call();
      case Push: case Constant: return stack_.push_back({.offset = operand});
      case Local: return stack_.push_back({.base = Base::Frame, .offset = operand});
      case Pop: return discard();
      case Jump: return jump();
      case Load1: case Load2: case Load4: return load(opcode);
      case Store1: case Store2: case Store4: { const Value value = pop(); return store(opcode, pop(), value); }
      case Argument: return store(Store4, {.base = Base::Frame, .offset = operand}, pop());
      case Copy: return copy(operand);
      default: break;
    }
    // clang-format on
    if (is_branch(opcode)) return branch(opcode, operand);
    return shape_of(opcode).pops == 1 ? unary(opcode) : binary(opcode);
  }

  void unary(Opcode opcode) {
    const Value value = pop();
    if (value.is_constant()) return stack_.push_back({.offset = evaluate(opcode, value.offset)});
    const Operand a = resolve(value);
    Instruction* const last = maker_of(a);
    if (last != nullptr && last->action == Action::Load &&
        ((last->opcode == Opcode::Load1 && opcode == Opcode::Extend8) ||
         (last->opcode == Opcode::Load2 && opcode == Opcode::Extend16))) {
      last->opcode = opcode;
      return push(a);
    }
    push(produce({.action = Action::Unary, .opcode = opcode, .a = a}));
  }

  void binary(Opcode opcode) {
    Value b = pop();
    Value a = pop();
    if (a.is_constant() && b.is_constant() && !(is_division(opcode) && b.offset == 0))
      return stack_.push_back({.offset = evaluate(opcode, a.offset, b.offset)});
    if (opcode == Opcode::MultiplyUnsigned) opcode = Opcode::Multiply;
    if (a.is_constant() && (opcode == Opcode::Add || opcode == Opcode::Multiply)) std::swap(a, b);
    // The offsets of a sum's terms wait for whatever uses the sum, which is most often a load or a store.
    std::uint32_t offset = 0;
    if ((opcode == Opcode::Add || opcode == Opcode::Subtract) && !a.is_constant()) {
      offset = evaluate(opcode, std::exchange(a.offset, 0), std::exchange(b.offset, 0));
      if (b.is_constant()) return stack_.push_back({a.base, a.operand, offset});
    }
    push(produce({.action = Action::Binary, .opcode = opcode, .a = resolve(a), .b = resolve(b)}), offset);
  }

  void load(Opcode opcode) {
    const Value address = pop();
    if (const Operand variable = variable_at(address); opcode == Opcode::Load4 && variable.is_variable())
      return push(variable);
    push(produce({.action = Action::Load, .opcode = opcode, .a = base_of(address), .number = address.offset}));
  }

  void store(Opcode opcode, const Value& address, const Value& value) {
    save_stack();
    const Operand source = resolve(value);
    const Operand variable = variable_at(address);
    if (opcode != Opcode::Store4 || !variable.is_variable())
      return emit(
          {.action = Action::Store, .opcode = opcode, .a = base_of(address), .b = source, .number = address.offset});
    if (Instruction* const last = maker_of(source)) {
      last->result = variable;
      return release(source);
    }
    emit({.action = Action::Move, .result = variable, .a = source});
  }

  void copy(std::uint32_t size) {
    const Value from = pop();
    const Value to = pop();
    save_stack();
    emit({.action = Action::Copy, .a = resolve(to), .b = resolve(from), .number = size});
  }

  void branch(Opcode opcode, std::uint32_t target) {
    const Value b = pop();
    const Value a = pop();
    spend_on_loop(target);
    emit({.action = Action::Branch, .opcode = opcode, .a = resolve(a), .b = resolve(b), .number = target});
  }

  void jump() {
    const Value target = pop();
    if (qvm_.code[place_ - 1].opcode == Opcode::Constant && outline_.allows_jump(function_, target.offset)) {
      spend_on_loop(target.offset);
      return emit({.action = Action::Jump, .number = target.offset});
    }
    has_computed_jump_ = true;
    spend_on_loop(function_.start);
    const std::uint32_t first = function_.start + 1;
    emit({.action = Action::JumpComputed, .a = resolve(target), .b = constant(first), .number = function_.end - first});
  }

  void spend_on_loop(std::uint32_t target) {
    if (target <= place_) emit({.action = Action::Spend, .number = place_ - target + loop_cost});
  }

  void call() {
    const Value target = pop();
    const std::uint32_t number = target.offset;
    if (target.is_constant() && ~number == static_cast<std::uint32_t>(LibraryCall::SquareRoot))
      return push(produce({.action = Action::SquareRoot, .a = {Kind::Local, frame_header_size}}));
    save_stack();
    if (target.is_constant() && signed_of(number) < 0)
      emit({.action = Action::SystemCall, .number = ~number});
    else if (target.is_constant() && number < qvm_.code.size() && qvm_.code[number].opcode == Opcode::Enter)
      emit({.action = Action::Call, .number = number});
    else
      emit({.action = Action::CallComputed, .a = resolve(target)});
    push(produce({.action = Action::Result}));
  }

  void discard() {
    const Operand operand = pop().operand;
    if (const Instruction* last = maker_of(operand); last != nullptr && last->action == Action::Result)
      code().pop_back();
    release(operand);
  }

  // None if the address is not known. A function may reach its own arguments, which are above its frame.
  Operand variable_at(const Value& address) const {
    if (address.is_constant()) return {Kind::Global, address.offset & mask_};
    if (address.base == Base::Frame && address.offset <= function_.frame_size + entry_frame_size - 4)
      return {Kind::Local, address.offset};
    return {};
  }

  Operand base_of(const Value& value) { return resolve({value.base, value.operand}); }

  Operand resolve(const Value& value) {
    if (value.is_constant()) return constant(value.offset);
    if (value.base == Base::Frame) return produce({.action = Action::Address, .number = value.offset});
    if (value.offset == 0) return value.operand;
    return produce({.action = Action::Binary, .opcode = Opcode::Add, .a = value.operand, .b = constant(value.offset)});
  }

  // Before anything that may change a variable or a register. Compiled C seldom has either on the stack by then.
  void save_stack() {
    for (Value& value : stack_) {
      if (value.base != Base::Operand) continue;
      emit({.action = Action::Save, .a = value.operand});
      value = {.base = Base::Saved, .offset = value.offset};
    }
  }

  void push(Operand operand, std::uint32_t offset = 0) { stack_.push_back({Base::Operand, operand, offset}); }

  Value pop() {
    const Value value = stack_.back();
    stack_.pop_back();
    return value.base == Base::Saved ? Value{Base::Operand, produce({.action = Action::Restore}), value.offset} : value;
  }

  // The last instruction, if that register is its result.
  Instruction* maker_of(Operand operand) {
    return operand.is(Kind::Register) && code().back().result == operand ? &code().back() : nullptr;
  }

  Operand produce(const Instruction& instruction) {
    emit(instruction);
    const std::uint32_t number = std::countr_one(busy_registers_);
    busy_registers_ |= std::uint64_t{1} << number;
    return code().back().result = {Kind::Register, number};
  }

  void emit(const Instruction& instruction) {
    release(instruction.a);
    release(instruction.b);
    code().push_back(instruction);
    code().back().origin = place_;
  }

  void release(Operand operand) {
    if (operand.is(Kind::Register)) busy_registers_ &= ~(std::uint64_t{1} << operand.number);
  }

  // The older version of the file does not say where a table of jumps leads, and the newer one need not be believed.
  void mark_all_statements() {
    for (std::uint32_t place = function_.start; place < function_.end; ++place) {
      if (outline_.starts_statement[place]) code()[program_.entries[place]].is_target = true;
    }
  }

  void link() {
    for (Instruction& instruction : code()) {
      if (!instruction.has_target()) continue;
      instruction.number = program_.entries[instruction.number];
      code()[instruction.number].is_target = true;
    }
  }

  std::vector<Instruction>& code() { return program_.instructions; }

  const Qvm& qvm_;
  Outline outline_;
  std::uint32_t mask_;
  Program program_;
  Outline::Function function_;
  std::uint32_t place_ = 0;
  bool has_computed_jump_ = false;
  std::vector<Value> stack_;
  std::uint64_t busy_registers_ = 0;
};

}  // namespace

Program translate(const Qvm& qvm) { return Translator(qvm).run(); }

}  // namespace mesquite::vm::qvm
