// The half of the JIT that computes: it keeps track of where values are, and emits arithmetic, loads and stores.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include <xbyak/xbyak.h>

#include "vm/qvm/program.hpp"

namespace mesquite::vm::qvm {

// It uses nothing beyond SSE2. eax, ecx, edx, xmm0 and xmm1 hold nothing from one instruction to the next.
class X86Values : protected Xbyak::CodeGenerator {
 protected:
  X86Values(std::uint32_t mask, std::span<std::uint8_t> buffer);

  void emit_move(const Instruction& instruction);
  // `is_real` says that the result is going to be used as a float.
  void emit_load(const Instruction& instruction, bool is_real);
  void emit_store(const Instruction& instruction);
  void emit_address(const Instruction& instruction);
  void emit_unary(const Instruction& instruction);
  void emit_square_root(const Instruction& instruction);
  // But for division of integers, which can fail.
  void emit_binary(const Instruction& instruction);
  void emit_branch(const Instruction& instruction, const Xbyak::Label& target);

  void fetch(const Xbyak::Reg32& to, Operand operand);
  // Its own register, or else the spare one.
  Xbyak::Reg32 in_register(Operand operand, const Xbyak::Reg32& spare);
  void deliver(Operand result, const Xbyak::Reg32& value);

  const Xbyak::Reg64 memory_ = rbx;
  const Xbyak::Reg64 frame_ = rbp;
  const Xbyak::Reg64 context_ = r14;
  const std::uint32_t mask_;

 private:
  static constexpr std::uint32_t held_registers = 6;

  static bool is_held(Operand operand) {
    return operand.is(Operand::Kind::Register) && operand.number < held_registers;
  }
  static bool is_in_memory(Operand operand) { return !is_held(operand) && !operand.is(Operand::Kind::Constant); }
  bool is_in_xmm(Operand operand) const { return is_held(operand) && is_in_xmm_[operand.number]; }
  // From esi to r11d, and from xmm2 to xmm7.
  static Xbyak::Reg32 general(Operand operand) { return Xbyak::Reg32(6 + static_cast<int>(operand.number)); }
  static Xbyak::Xmm vector(Operand operand) { return Xbyak::Xmm(2 + static_cast<int>(operand.number)); }
  Xbyak::Address home(Operand operand) const;
  Xbyak::RegExp confined(Operand address, std::uint32_t offset);

  void fetch(const Xbyak::Xmm& to, Operand operand);
  Xbyak::Xmm in_register(Operand operand, const Xbyak::Xmm& spare);
  void deliver(Operand result, const Xbyak::Xmm& value);
  // Where to work out a result, without spoiling an operand that is read last.
  Xbyak::Reg32 general_for(Operand result, Operand read_last = {}) const;
  Xbyak::Xmm vector_for(Operand result, Operand read_last = {}) const;
  // Calls `emit` with it as a register or in memory.
  void with_integer(Operand operand, const auto& emit);
  void with_real(Operand operand, const auto& emit);

  void emit_integer_binary(Opcode opcode, Operand result, Operand a, Operand b);
  void emit_shift(const Instruction& instruction);
  void emit_real_binary(const Instruction& instruction);
  void emit_real_branch(const Instruction& instruction, const Xbyak::Label& target);

  std::array<bool, held_registers> is_in_xmm_{};
};

}  // namespace mesquite::vm::qvm
