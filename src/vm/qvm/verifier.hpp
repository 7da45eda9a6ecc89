// Proves at load what lets byte code run without an operand stack, and with most checks left out.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "vm/qvm/byte_code.hpp"

namespace mesquite::vm::qvm {

inline constexpr std::size_t max_operands = 60;
// Every frame starts with two words that belong to the engine. Arguments follow them.
inline constexpr std::uint32_t frame_header_size = 8;

struct Outline {
  struct Function {
    std::uint32_t start = 0;
    std::uint32_t end = 0;
    std::uint32_t frame_size = 0;
  };

  // Only to a statement of the same function.
  bool allows_jump(const Function& function, std::uint32_t target) const {
    return target > function.start && target < function.end && starts_statement[target];
  }

  std::vector<Function> functions;
  // For each instruction, whether the operand stack is empty before it.
  std::vector<bool> starts_statement;
};

// The code is whole functions. Each keeps to its own operands, leaves the frame that it entered, and branches between
// its own statements, as all compiled C does. Throws DataError.
Outline verify(const Qvm& qvm);

}  // namespace mesquite::vm::qvm
