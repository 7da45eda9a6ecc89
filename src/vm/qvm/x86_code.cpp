// The half of the JIT that directs: calls, jumps, checks, and the ways into and out of the machine code.
#if defined(__x86_64__)

#include "vm/qvm/x86_code.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <deque>
#include <ranges>
#include <utility>

#include "vm/qvm/arithmetic.hpp"
#include "vm/qvm/x86_values.hpp"

namespace mesquite::vm::qvm {
namespace {

using Kind = Operand::Kind;
using Xbyak::Label;

class Compiler : X86Values {
 public:
  Compiler(const Program& program, std::uint32_t mask, std::span<std::uint8_t> buffer)
      : X86Values(mask, buffer), program_(program), labels_(program.instructions.size()) {}

  X86Code run() {
    nop(X86Code::entry_offset);
    emit_entry();
    emit_service_call(system_call_, offsetof(JitContext, system_call));
    emit_service_call(copy_, offsetof(JitContext, copy));
    emit_service_call(fail_, offsetof(JitContext, fail));
    emit_computed_call();
    for (index_ = 0; index_ < labels_.size(); ++index_) {
      const Instruction& instruction = program_.instructions[index_];
      if (instruction.action == Action::Enter) {
        emit_failures();
        align(16);
      }
      if (instruction.is_target) L(labels_[index_]);
      emit(instruction);
    }
    emit_failures();
    list_entries();
    return std::move(code_);
  }

 private:
  struct Failure {
    Label label;
    Fault fault = Fault::Undefined;
    std::uint32_t origin = 0;
  };

  Xbyak::Address field(std::size_t offset) const { return qword[context_ + offset]; }

  void emit_entry() {
    const std::array kept{memory_, frame_, stack_mark_, stack_floor_, context_, budget_};
    for (const Xbyak::Reg64& outer : kept) push(outer);
    mov(context_, rdi);
    mov(frame_, rsi);
    mov(memory_, field(offsetof(JitContext, memory)));
    mov(stack_floor_, field(offsetof(JitContext, stack_floor)));
    mov(rcx, field(offsetof(JitContext, budget)));
    mov(budget_, qword[rcx]);
    push(field(offsetof(JitContext, outermost_return)));
    mov(field(offsetof(JitContext, outermost_return)), rsp);
    call(labels_[0]);
    mov(eax, eax);

    L(exit_);
    mov(rsp, field(offsetof(JitContext, outermost_return)));
    pop(field(offsetof(JitContext, outermost_return)));
    mov(rcx, field(offsetof(JitContext, budget)));
    mov(qword[rcx], budget_);
    for (const Xbyak::Reg64& outer : std::views::reverse(kept)) pop(outer);
    ret();
  }

  // Each takes the service's arguments in esi, edx and ecx.
  void emit_service_call(Label& label, std::size_t service) {
    align(16);
    L(label);
    mov(rdi, field(offsetof(JitContext, budget)));
    mov(qword[rdi], budget_);
    mov(field(offsetof(JitContext, innermost_return)), rsp);
    mov(stack_mark_, rsp);
    and_(rsp, -16);
    mov(rdi, context_);
    call(field(service));
    mov(rsp, stack_mark_);
    mov(rdi, field(offsetof(JitContext, budget)));
    mov(budget_, qword[rdi]);
    test(rax, rax);
    js(exit_);
    ret();
  }

  // Takes the place in eax. It is called, and so jumps on with the caller's return address in place.
  void emit_computed_call() {
    Label system;
    Label bad;
    L(computed_call_);
    test(eax, eax);
    js(system);
    cmp(eax, static_cast<std::uint32_t>(program_.entries.size()));
    jae(bad);
    look_up_entry();
    neg(rax);
    jle(bad);
    jump_to_entry();
    L(bad);
    mov(esi, static_cast<int>(Fault::BadCall));
    jmp(fail_);
    L(system);
    mov(esi, eax);
    not_(esi);
    pass_frame();
    jmp(system_call_);
  }

  void look_up_entry() {
    mov(rcx, field(offsetof(JitContext, entries)));
    movsxd(rax, dword[rcx + rax * 4]);
  }

  void jump_to_entry() {
    mov(rcx, reinterpret_cast<std::uintptr_t>(getCode()));
    add(rax, rcx);
    jmp(rax);
  }

  void pass_frame() {
    mov(edx, frame_.cvt32());
    sub(edx, memory_.cvt32());
  }

  void emit(const Instruction& instruction) {
    switch (instruction.action) {
      case Action::Move: return emit_move(instruction);
      case Action::Address: return emit_address(instruction);
      case Action::Unary: return emit_unary(instruction);
      case Action::Binary:
        return is_division(instruction.opcode) ? emit_division(instruction) : emit_binary(instruction);
      case Action::SquareRoot: return emit_square_root(instruction);
      case Action::Load: return emit_load(instruction, is_used_as_real(instruction.result));
      case Action::Store: return emit_store(instruction);
      case Action::Copy: return emit_copy(instruction);
      case Action::Branch: return emit_branch(instruction, labels_[instruction.number]);
      case Action::Jump: return jmp(labels_[instruction.number]);
      case Action::JumpComputed: return emit_computed_jump(instruction);
      case Action::Spend: return emit_spend(instruction.number);
      case Action::Enter:
        sub(frame_, instruction.number);
        cmp(frame_, stack_floor_);
        jl(failure(Fault::StackOverflow));
        return emit_spend(instruction.a.number);
      case Action::Leave:
        fetch(eax, instruction.a);
        add(frame_, instruction.number);
        return ret();
      case Action::Call: return emit_call(labels_[instruction.number], instruction.origin);
      case Action::CallComputed: fetch(eax, instruction.a); return emit_call(computed_call_, instruction.origin);
      case Action::SystemCall:
        mov(esi, instruction.number);
        pass_frame();
        return emit_call(system_call_, instruction.origin);
      case Action::Result: return deliver(instruction.result, eax);
      case Action::Save:
        mov(rcx, field(offsetof(JitContext, saved)));
        mov(dword[rcx], in_register(instruction.a, eax));
        return add(field(offsetof(JitContext, saved)), 4);
      case Action::Restore:
        sub(field(offsetof(JitContext, saved)), 4);
        mov(rcx, field(offsetof(JitContext, saved)));
        mov(eax, dword[rcx]);
        return deliver(instruction.result, eax);
      case Action::Undefined: return jmp(failure(Fault::Undefined));
    }
  }

  // It is only a hint, so it does not look far.
  bool is_used_as_real(Operand result) const {
    if (!result.is(Kind::Register)) return false;
    const auto rest = std::span(program_.instructions).subspan(index_ + 1);
    for (const Instruction& user : rest.first(std::min<std::size_t>(rest.size(), 16))) {
      if (user.a == result || user.b == result) return takes_reals(user.opcode);
    }
    return false;
  }

  void emit_call(const Label& target, std::uint32_t origin) {
    call(target);
    code_.returns.push_back({static_cast<std::uint32_t>(getSize()), origin});
  }

  void emit_spend(std::uint32_t cost) {
    sub(budget_, cost);
    jl(failure(Fault::Runaway));
  }

  void emit_computed_jump(const Instruction& instruction) {
    const Label& bad = failure(Fault::BadJump);
    fetch(eax, instruction.a);
    mov(ecx, eax);
    sub(ecx, instruction.b.number);
    cmp(ecx, instruction.number);
    jae(bad);
    look_up_entry();
    test(eax, eax);
    jle(bad);
    jump_to_entry();
  }

  void emit_division(const Instruction& instruction) {
    const Opcode opcode = instruction.opcode;
    fetch(ecx, instruction.b);
    fetch(eax, instruction.a);
    const bool is_known = instruction.b.is(Kind::Constant) && signed_of(instruction.b.number) > 0;
    if (!is_known) {
      test(ecx, ecx);
      jz(failure(Fault::DivisionByZero));
    }
    if (opcode == Opcode::DivideUnsigned || opcode == Opcode::RemainderUnsigned) {
      xor_(edx, edx);
      div(ecx);
    } else {
      // The processor traps on the least integer over -1, so that is done as its negation over 1.
      if (!is_known) {
        Label ordinary;
        cmp(ecx, -1);
        jne(ordinary, T_SHORT);
        neg(eax);
        neg(ecx);
        L(ordinary);
      }
      cdq();
      idiv(ecx);
    }
    deliver(instruction.result, opcode == Opcode::Divide || opcode == Opcode::DivideUnsigned ? eax : edx);
  }

  void emit_copy(const Instruction& instruction) {
    const std::uint32_t size = instruction.number;
    fetch(eax, instruction.a);
    fetch(edx, instruction.b);
    if (size > small_copy_size || size % 4 != 0) {
      mov(esi, eax);
      mov(ecx, size);
      return emit_call(copy_, instruction.origin);
    }
    const Label& bad = failure(Fault::BadCopy);
    for (const Xbyak::Reg32& address : {eax, edx}) {
      and_(address, mask_);
      cmp(address, mask_ + 1 - size);
      ja(bad);
    }
    // All is read first, since the two may overlap. Word by word, as it was most likely just written.
    for (std::uint32_t i = 0; i < size / 4; ++i) movss(Xbyak::Xmm(static_cast<int>(i)), dword[memory_ + rdx + 4 * i]);
    for (std::uint32_t i = 0; i < size / 4; ++i) movss(dword[memory_ + rax + 4 * i], Xbyak::Xmm(static_cast<int>(i)));
  }

  // Out of the way, after the function.
  const Label& failure(Fault fault) {
    Failure& added = failures_.emplace_back();
    added.fault = fault;
    added.origin = program_.instructions[index_].origin;
    return added.label;
  }

  void emit_failures() {
    for (Failure& pending : failures_) {
      L(pending.label);
      mov(esi, static_cast<int>(pending.fault));
      emit_call(fail_, pending.origin);
    }
    failures_.clear();
  }

  void list_entries() {
    code_.entries.resize(program_.entries.size());
    for (std::size_t place = 0; place < program_.entries.size(); ++place) {
      const std::uint32_t index = program_.entries[place];
      if (index == Program::nowhere || !program_.instructions[index].is_target) continue;
      const auto offset = static_cast<std::int32_t>(labels_[index].getAddress() - getCode());
      code_.entries[place] = program_.instructions[index].action == Action::Enter ? -offset : offset;
    }
  }

  const Xbyak::Reg64 stack_mark_ = r12;
  const Xbyak::Reg64 stack_floor_ = r13;
  const Xbyak::Reg64 budget_ = r15;

  const Program& program_;
  std::size_t index_ = 0;
  std::vector<Label> labels_;
  std::deque<Failure> failures_;
  Label exit_;
  Label system_call_;
  Label copy_;
  Label fail_;
  Label computed_call_;
  X86Code code_;
};

}  // namespace

// A small copy is by far the longest instruction.
std::size_t max_x86_size(const Program& program) {
  std::size_t size = 4096;
  for (const Instruction& instruction : program.instructions) size += instruction.action == Action::Copy ? 320 : 96;
  return size;
}

X86Code compile_for_x86(const Program& program, std::uint32_t mask, std::span<std::uint8_t> buffer) {
  return Compiler(program, mask, buffer).run();
}

}  // namespace mesquite::vm::qvm

#endif
