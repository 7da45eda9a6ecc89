// A map's compiled scripts (its BEHAVIOR lump), checked and made ready to run. Immutable, so any games share one.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "base/bytes.hpp"
#include "base/error.hpp"
#include "base/id.hpp"
#include "vm/acs/opcodes.hpp"

namespace mesquite::vm::acs {

inline constexpr std::size_t max_program_size = std::size_t{1} << 20;
inline constexpr std::size_t max_scripts = 2000;
inline constexpr std::size_t max_strings = 1 << 14;
inline constexpr std::size_t max_text_length = 255;  // Of a string or a message. The rest is dropped.
inline constexpr std::size_t max_parameters = 3;
// By Scope.
inline constexpr std::array<std::size_t, 3> variable_counts{10, 32, 64};

using InstructionId = Id<struct InstructionTag>;
using ScriptId = Id<struct ScriptTag>;  // A place in the program, not a script's number.

struct Instruction : Opcode {
  std::int32_t subject = 0;  // For a trap, an index into Program::traps.
  std::array<std::int32_t, 5> direct_arguments{};
  InstructionId next;
  InstructionId target;
  std::uint32_t offset = 0;  // In the lump.
};

struct Script {
  int number = 0;
  bool is_open = false;  // It starts with its map.
  std::size_t parameters = 0;
  InstructionId entry;
};

struct Program {
  IdVector<ScriptId, Script> scripts;
  std::vector<std::string> strings;
  // All that the scripts can reach, with every variable and jump in range.
  IdVector<InstructionId, Instruction> instructions;
  std::vector<std::string> traps;  // What is wrong with the instructions that these replace.

  // The first of that number, if any.
  ScriptId find(int number) const;
};

// Throws DataError if its tables are damaged. A damaged instruction is a warning now, and a fault if it is ever run.
Program load_program(ByteSpan lump, const std::string& where, const Diagnostics& warn);

}  // namespace mesquite::vm::acs
