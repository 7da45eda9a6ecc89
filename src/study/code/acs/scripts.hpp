// A map's scripts, each as its instructions in the lump's order, with the constants that they are given.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/files.hpp"
#include "vm/acs/program.hpp"

namespace mesquite::study::acs {

using vm::acs::Operation;

struct Step : vm::acs::Instruction {
  // Those of its arguments that are plain numbers, whether direct or pushed just before.
  std::array<std::optional<std::int32_t>, vm::acs::most_arguments> constants;
  // Which direct argument is the number of a string. A push's may be, for a later step.
  std::optional<std::size_t> text_argument;
  std::size_t target_step = 0;  // If it jumps.
  bool is_target = false;
};

// From the stack, and onto it.
int values_taken(const Step& step);
bool gives_value(Operation operation);

struct Script : vm::acs::Script {
  std::vector<Step> steps;
};

struct Scripts {
  // Throws DataError.
  explicit Scripts(const File& file);

  // As a quotation. Nothing if there is none of that number.
  std::optional<std::string> text(std::int32_t number) const;

  vm::acs::Program program;
  std::vector<Script> all;
};

}  // namespace mesquite::study::acs
