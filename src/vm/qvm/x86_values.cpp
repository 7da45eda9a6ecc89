#if defined(__x86_64__)

#include "vm/qvm/x86_values.hpp"

#include <cstddef>
#include <utility>

#include "vm/qvm/arithmetic.hpp"
#include "vm/qvm/x86_code.hpp"

namespace mesquite::vm::qvm {
namespace {

using Kind = Operand::Kind;
using Xbyak::Reg32;
using Xbyak::Xmm;

// Xbyak wants a displacement as wide as an address.
std::size_t displacement(std::uint32_t offset) { return static_cast<std::size_t>(std::int64_t{signed_of(offset)}); }

}  // namespace

X86Values::X86Values(std::uint32_t mask, std::span<std::uint8_t> buffer)
    : CodeGenerator(buffer.size(), buffer.data()), mask_(mask) {
  setDefaultJmpNEAR(true);
}

Xbyak::Address X86Values::home(Operand operand) const {
  if (operand.is(Kind::Register)) return dword[context_ + offsetof(JitContext, registers) + 4 * operand.number];
  return dword[(operand.is(Kind::Local) ? frame_ : memory_) + operand.number];
}

Xbyak::RegExp X86Values::confined(Operand address, std::uint32_t offset) {
  if (address.is(Kind::Constant)) return memory_ + ((address.number + offset) & mask_);
  const Reg32 sum = in_register(address, eax);
  if (offset != 0) add(sum, offset);
  and_(sum, mask_);
  return memory_ + sum.cvt64();
}

void X86Values::fetch(const Reg32& to, Operand operand) {
  if (operand.is(Kind::Constant)) return mov(to, operand.number);
  if (is_in_memory(operand)) return mov(to, home(operand));
  if (is_in_xmm(operand)) return movd(to, vector(operand));
  if (to != general(operand)) mov(to, general(operand));
}

void X86Values::fetch(const Xmm& to, Operand operand) {
  if (is_in_memory(operand)) return movss(to, home(operand));
  if (operand == Operand{Kind::Constant, 0}) return xorps(to, to);
  if (!is_in_xmm(operand)) return movd(to, in_register(operand, eax));
  if (to != vector(operand)) movaps(to, vector(operand));
}

Reg32 X86Values::in_register(Operand operand, const Reg32& spare) {
  const Reg32 place = is_held(operand) ? general(operand) : spare;
  fetch(place, operand);
  return place;
}

Xmm X86Values::in_register(Operand operand, const Xmm& spare) {
  const Xmm place = is_held(operand) ? vector(operand) : spare;
  fetch(place, operand);
  return place;
}

void X86Values::deliver(Operand result, const Reg32& value) {
  if (!is_held(result)) return mov(home(result), value);
  if (value != general(result)) mov(general(result), value);
  is_in_xmm_[result.number] = false;
}

void X86Values::deliver(Operand result, const Xmm& value) {
  if (!is_held(result)) return movss(home(result), value);
  if (value != vector(result)) movaps(vector(result), value);
  is_in_xmm_[result.number] = true;
}

Reg32 X86Values::general_for(Operand result, Operand read_last) const {
  return is_held(result) && result != read_last ? general(result) : eax;
}

Xmm X86Values::vector_for(Operand result, Operand read_last) const {
  return is_held(result) && result != read_last ? vector(result) : xmm0;
}

void X86Values::with_integer(Operand operand, const auto& emit) {
  is_in_memory(operand) ? emit(home(operand)) : emit(in_register(operand, ecx));
}

void X86Values::with_real(Operand operand, const auto& emit) {
  is_in_memory(operand) ? emit(home(operand)) : emit(in_register(operand, xmm1));
}

void X86Values::emit_move(const Instruction& instruction) {
  const Operand a = instruction.a;
  if (a.is(Kind::Constant)) return mov(home(instruction.result), a.number);
  is_in_xmm(a) ? deliver(instruction.result, vector(a)) : deliver(instruction.result, in_register(a, eax));
}

void X86Values::emit_load(const Instruction& instruction, bool is_real) {
  const Xbyak::RegExp address = confined(instruction.a, instruction.number);
  if (is_real && instruction.opcode == Opcode::Load4) {
    movss(vector_for(instruction.result), dword[address]);
    return deliver(instruction.result, vector_for(instruction.result));
  }
  const Reg32 value = general_for(instruction.result);
  switch (instruction.opcode) {
    case Opcode::Load1: movzx(value, byte[address]); break;
    case Opcode::Load2: movzx(value, word[address]); break;
    case Opcode::Extend8: movsx(value, byte[address]); break;
    case Opcode::Extend16: movsx(value, word[address]); break;
    default: mov(value, dword[address]);
  }
  deliver(instruction.result, value);
}

void X86Values::emit_store(const Instruction& instruction) {
  const Xbyak::RegExp address = confined(instruction.a, instruction.number);
  const Operand b = instruction.b;
  if (instruction.opcode == Opcode::Store1) return mov(byte[address], in_register(b, ecx).cvt8());
  if (instruction.opcode == Opcode::Store2) return mov(word[address], in_register(b, ecx).cvt16());
  if (b.is(Kind::Constant)) return mov(dword[address], b.number);
  is_in_xmm(b) ? movss(dword[address], vector(b)) : mov(dword[address], in_register(b, ecx));
}

void X86Values::emit_address(const Instruction& instruction) {
  const Reg32 value = general_for(instruction.result);
  lea(value, ptr[frame_ + displacement(instruction.number)]);
  sub(value, memory_.cvt32());
  deliver(instruction.result, value);
}

void X86Values::emit_unary(const Instruction& instruction) {
  const Reg32 value = general_for(instruction.result);
  if (instruction.opcode == Opcode::ToReal) {
    const Xmm real = vector_for(instruction.result);
    with_integer(instruction.a, [&](const auto& source) {
      xorps(real, real);  // Or the conversion would wait for what the register held.
      cvtsi2ss(real, source);
    });
    return deliver(instruction.result, real);
  }
  if (instruction.opcode == Opcode::ToInteger) {
    with_real(instruction.a, [&](const auto& source) { cvttss2si(value, source); });
    return deliver(instruction.result, value);
  }
  fetch(value, instruction.a);
  switch (instruction.opcode) {
    case Opcode::Extend8: movsx(value, value.cvt8()); break;
    case Opcode::Extend16: movsx(value, value.cvt16()); break;
    case Opcode::Negate: neg(value); break;
    case Opcode::Complement: not_(value); break;
    default: xor_(value, sign_bit);
  }
  deliver(instruction.result, value);
}

void X86Values::emit_square_root(const Instruction& instruction) {
  const Xmm real = vector_for(instruction.result);
  fetch(real, instruction.a);
  sqrtss(real, real);
  deliver(instruction.result, real);
}

void X86Values::emit_binary(const Instruction& instruction) {
  const Opcode opcode = instruction.opcode;
  if (takes_reals(opcode)) return emit_real_binary(instruction);
  if (opcode >= Opcode::ShiftLeft) return emit_shift(instruction);
  Operand a = instruction.a;
  Operand b = instruction.b;
  if (opcode != Opcode::Subtract && (b == instruction.result || a.is(Kind::Constant))) std::swap(a, b);
  emit_integer_binary(opcode, instruction.result, a, b);
}

void X86Values::emit_integer_binary(Opcode opcode, Operand result, Operand a, Operand b) {
  const Reg32 value = general_for(result, b);
  if (opcode == Opcode::Multiply && b.is(Kind::Constant)) {
    with_integer(a, [&](const auto& source) { imul(value, source, signed_of(b.number)); });
    return deliver(result, value);
  }
  fetch(value, a);
  const auto combine = [&](const auto& source) {
    switch (opcode) {
      case Opcode::Add: return add(value, source);
      case Opcode::Subtract: return sub(value, source);
      case Opcode::And: return and_(value, source);
      case Opcode::Or: return or_(value, source);
      default: return xor_(value, source);
    }
  };
  if (opcode == Opcode::Multiply)
    with_integer(b, [&](const auto& source) { imul(value, source); });
  else
    b.is(Kind::Constant) ? combine(b.number) : with_integer(b, combine);
  deliver(result, value);
}

void X86Values::emit_shift(const Instruction& instruction) {
  const Reg32 value = general_for(instruction.result);
  const auto shift = [&](const auto& count) {
    fetch(value, instruction.a);
    if (instruction.opcode == Opcode::ShiftLeft) return shl(value, count);
    instruction.opcode == Opcode::ShiftRight ? sar(value, count) : shr(value, count);
  };
  if (instruction.b.is(Kind::Constant)) {
    shift(static_cast<int>(instruction.b.number & 31));
  } else {
    fetch(ecx, instruction.b);
    shift(cl);
  }
  deliver(instruction.result, value);
}

// The operands keep their order, which decides between two NaNs.
void X86Values::emit_real_binary(const Instruction& instruction) {
  const Xmm real = vector_for(instruction.result, instruction.b);
  fetch(real, instruction.a);
  with_real(instruction.b, [&](const auto& source) {
    switch (instruction.opcode) {
      case Opcode::AddReal: return addss(real, source);
      case Opcode::SubtractReal: return subss(real, source);
      case Opcode::MultiplyReal: return mulss(real, source);
      default: return divss(real, source);
    }
  });
  deliver(instruction.result, real);
}

void X86Values::emit_branch(const Instruction& instruction, const Xbyak::Label& target) {
  if (takes_reals(instruction.opcode)) return emit_real_branch(instruction, target);
  if (instruction.b.is(Kind::Constant)) {
    with_integer(instruction.a, [&](const auto& a) { cmp(a, instruction.b.number); });
  } else {
    const Reg32 a = in_register(instruction.a, eax);
    with_integer(instruction.b, [&](const auto& b) { cmp(a, b); });
  }
  switch (instruction.opcode) {
    case Opcode::Equal: return je(target);
    case Opcode::Unequal: return jne(target);
    case Opcode::Less: return jl(target);
    case Opcode::AtMost: return jle(target);
    case Opcode::Greater: return jg(target);
    case Opcode::AtLeast: return jge(target);
    case Opcode::LessUnsigned: return jb(target);
    case Opcode::AtMostUnsigned: return jbe(target);
    case Opcode::GreaterUnsigned: return ja(target);
    default: return jae(target);
  }
}

// A NaN compares as "below", "equal" and "parity" at once, so "less" is tested as "above" the other way round.
void X86Values::emit_real_branch(const Instruction& instruction, const Xbyak::Label& target) {
  const Opcode opcode = instruction.opcode;
  const bool is_reversed = opcode == Opcode::LessReal || opcode == Opcode::AtMostReal;
  const Xmm left = in_register(is_reversed ? instruction.b : instruction.a, xmm0);
  with_real(is_reversed ? instruction.a : instruction.b, [&](const auto& right) { ucomiss(left, right); });
  if (opcode == Opcode::EqualReal) {
    Xbyak::Label unordered;
    jp(unordered, T_SHORT);
    je(target);
    L(unordered);
  } else if (opcode == Opcode::UnequalReal) {
    jne(target);
    jp(target);
  } else {
    opcode == Opcode::LessReal || opcode == Opcode::GreaterReal ? ja(target) : jae(target);
  }
}

}  // namespace mesquite::vm::qvm

#endif
