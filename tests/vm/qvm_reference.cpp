#include "vm/qvm_reference.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <vector>

#include "vm/qvm/machine.hpp"
#include "vm/qvm/verifier.hpp"

namespace mesquite::vm::qvm {
namespace {

using enum formats::quake3::Opcode;

// Its own arithmetic, in wider types, so that it shares no mistake with the machines'.
std::int64_t wide(std::uint32_t bits) { return static_cast<std::int32_t>(bits); }
double real(std::uint32_t bits) { return std::bit_cast<float>(bits); }

std::uint32_t real_result(double result, std::uint32_t a, std::uint32_t b) {
  if (std::isnan(real(a))) return a | 0x400000;
  if (std::isnan(real(b))) return b | 0x400000;
  return std::isnan(result) ? 0xFFC00000 : std::bit_cast<std::uint32_t>(static_cast<float>(result));
}

std::uint32_t unary(Opcode opcode, std::uint32_t a) {
  switch (opcode) {
    case Extend8: return ((a & 0xFF) ^ 0x80) - 0x80;
    case Extend16: return ((a & 0xFFFF) ^ 0x8000) - 0x8000;
    case Negate: return -wide(a);
    case Complement: return -1 - wide(a);
    case NegateReal: return a + 0x80000000;
    case ToReal: return std::bit_cast<std::uint32_t>(static_cast<float>(wide(a)));
    default: return std::abs(real(a)) < 0x1p31 ? static_cast<std::int64_t>(real(a)) : 0x80000000;
  }
}

std::uint32_t binary(Opcode opcode, std::uint32_t a, std::uint32_t b) {
  if (b == 0 && opcode >= Divide && opcode <= RemainderUnsigned) fail(Fault::DivisionByZero);
  switch (opcode) {
    case Add: return a + b;
    case Subtract: return a - b;
    case Divide: return wide(a) / wide(b);
    case DivideUnsigned: return a / b;
    case Remainder: return wide(a) % wide(b);
    case RemainderUnsigned: return a % b;
    case Multiply: return wide(a) * wide(b);
    case MultiplyUnsigned: return a * b;
    case And: return a & b;
    case Or: return a | b;
    case Xor: return a ^ b;
    case ShiftLeft: return a << b % 32;
    case ShiftRight: return wide(a) >> b % 32;
    case ShiftRightUnsigned: return a >> b % 32;
    case AddReal: return real_result(real(a) + real(b), a, b);
    case SubtractReal: return real_result(real(a) - real(b), a, b);
    case DivideReal: return real_result(real(a) / real(b), a, b);
    default: return real_result(real(a) * real(b), a, b);
  }
}

bool is_taken(Opcode opcode, std::uint32_t a_bits, std::uint32_t b_bits) {
  const auto number = [&](std::uint32_t bits) {
    if (opcode >= EqualReal) return real(bits);
    return static_cast<double>(opcode >= LessUnsigned ? bits : wide(bits));
  };
  const double a = number(a_bits);
  const double b = number(b_bits);
  if (opcode == Equal || opcode == EqualReal) return a == b;
  if (opcode == Unequal || opcode == UnequalReal) return a != b;
  if (opcode == Less || opcode == LessUnsigned || opcode == LessReal) return a < b;
  if (opcode == AtMost || opcode == AtMostUnsigned || opcode == AtMostReal) return a <= b;
  return opcode == Greater || opcode == GreaterUnsigned || opcode == GreaterReal ? a > b : a >= b;
}

class Reference final : public Machine {
 public:
  Reference(const Qvm& qvm, std::int64_t budget) : Machine(qvm, budget), code_(qvm.code), outline_(verify(qvm)) {}

 private:
  struct Run {
    std::uint32_t frame = 0;
    std::vector<std::uint32_t> places{0};  // Of the calls under way, and last of the current instruction.
    std::vector<std::uint32_t> stack;
  };

  std::uint32_t run(std::uint32_t frame) override {
    Run run{.frame = frame};
    try {
      while (!run.places.empty()) step(run);
    } catch (...) {
      std::ranges::reverse(run.places);
      rethrow_with_trace(run.places);
    }
    return run.stack.back();
  }

  void step(Run& run) {
    const std::uint32_t place = run.places.back();
    const auto [opcode, operand] = code_[place];
    const auto pop = [&] {
      const std::uint32_t top = run.stack.back();
      run.stack.pop_back();
      return top;
    };
    const std::uint32_t b = shape_of(opcode).pops == 2 ? pop() : 0;
    const std::uint32_t a = shape_of(opcode).pops > 0 ? pop() : 0;

    if (opcode == Jump) {
      run.places.back() = jump(place, a);
    } else if (is_branch(opcode)) {
      if (operand <= place) spend(place - operand + loop_cost);
      run.places.back() = is_taken(opcode, a, b) ? operand : place + 1;
    } else if (opcode == Call && wide(a) >= 0) {
      if (a >= code_.size() || code_[a].opcode != Enter) fail(Fault::BadCall);
      run.places.push_back(a);
    } else if (opcode == Leave) {
      run.stack.push_back(a);
      run.frame += operand;
      run.places.pop_back();
      if (!run.places.empty()) ++run.places.back();
    } else {
      const std::uint32_t result = perform(run, place, a, b);
      if (shape_of(opcode).pushes > 0) run.stack.push_back(result);
      ++run.places.back();
    }
  }

  std::uint32_t perform(Run& run, std::uint32_t place, std::uint32_t a, std::uint32_t b) {
    const auto [opcode, operand] = code_[place];
    switch (opcode) {
      case Undefined: fail(Fault::Undefined);
      case Ignore:
      case Break:
      case Push:
      case Pop: break;
      case Enter:
        if (wide(run.frame) - operand < stack_floor()) fail(Fault::StackOverflow);
        run.frame -= operand;
        spend(function_at(place).end - place);
        break;
      case Call: return system_call(~a, run.frame);
      case Constant: return operand;
      case Local: return run.frame + operand;
      case Load1: return *at(a);
      case Load2: return load<std::uint16_t>(at(a));
      case Load4: return load(at(a));
      case Store1: *at(a) = b; break;
      case Store2: store<std::uint16_t>(at(a), b); break;
      case Store4: store(at(a), b); break;
      case Argument: store(at(run.frame + operand), a); break;
      case Copy: copy(a, b, operand); break;
      default: return shape_of(opcode).pops == 1 ? unary(opcode, a) : binary(opcode, a, b);
    }
    return 0;
  }

  std::uint32_t jump(std::uint32_t place, std::uint32_t target) {
    const Outline::Function& function = function_at(place);
    const bool is_allowed = outline_.allows_jump(function, target);
    const std::uint32_t paid_from = is_allowed && code_[place - 1].opcode == Constant ? target : function.start;
    if (paid_from <= place) spend(place - paid_from + loop_cost);
    if (!is_allowed) fail(Fault::BadJump);
    return target;
  }

  const Outline::Function& function_at(std::uint32_t place) const {
    return *std::ranges::upper_bound(outline_.functions, place, {}, &Outline::Function::end);
  }
  std::uint8_t* at(std::uint32_t address) const { return base() + (address & mask()); }

  std::vector<Qvm::Instruction> code_;
  Outline outline_;
};

}  // namespace

std::unique_ptr<Module> load_reference(const Qvm& qvm, std::int64_t budget) {
  return std::make_unique<Reference>(qvm, budget);
}

}  // namespace mesquite::vm::qvm
