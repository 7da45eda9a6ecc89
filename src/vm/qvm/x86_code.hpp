// What the JIT's machine code and the machine that runs it agree on.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "vm/qvm/machine.hpp"
#include "vm/qvm/program.hpp"

namespace mesquite::vm::qvm {

// The code keeps nothing on the processor's stack but return addresses, so they are its trace.
struct JitContext {
  // What the code asks of the machine. No exception can pass through the code, so each gives `abandon` instead.
  using Service = std::uint64_t(JitContext& context, std::uint32_t, std::uint32_t, std::uint32_t) noexcept;
  static constexpr std::uint64_t abandon = ~std::uint64_t{0};

  Service* system_call = nullptr;  // Number and frame.
  Service* copy = nullptr;         // To, from and size.
  Service* fail = nullptr;         // A Fault.

  Machine* machine = nullptr;
  std::uint8_t* memory = nullptr;
  std::uint8_t* stack_floor = nullptr;
  std::int64_t* budget = nullptr;
  // By place in the byte code, an offset into the machine code: negated for a function, and zero if nothing may go
  // there.
  const std::int32_t* entries = nullptr;
  std::uint32_t* saved = nullptr;

  const std::uint8_t* const* outermost_return = nullptr;  // Just above it.
  const std::uint8_t* const* innermost_return = nullptr;  // During a service.
  std::array<std::uint32_t, register_count> registers{};  // Those that the processor has no room for.
};

struct X86Code {
  // Not at the very start, because Clang's sanitizer reads what lies before a function.
  static constexpr std::size_t entry_offset = 16;
  using Entry = std::uint64_t(JitContext& context, std::uint8_t* frame);

  struct Return {
    std::uint32_t offset = 0;
    std::uint32_t origin = 0;
  };

  std::vector<Return> returns;  // In order.
  std::vector<std::int32_t> entries;
};

std::size_t max_x86_size(const Program& program);
X86Code compile_for_x86(const Program& program, std::uint32_t mask, std::span<std::uint8_t> buffer);

}  // namespace mesquite::vm::qvm
