// Folds temporaries into the expressions that use them, wherever fteqcc would then work things out in an order that
// gives the same results.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "study/code/quakec/analysis/effects.hpp"
#include "study/code/quakec/analysis/program.hpp"

namespace mesquite::study::quakec {

using BlockNumber = std::uint32_t;

struct Block {
  std::vector<Statement> statements;
  // None after a return. Of two, the first is for when the condition holds.
  std::vector<BlockNumber> successors;
  Expression condition;
};

struct Flow {
  std::vector<Block> blocks;  // In the file's order.
  // Whether the right side of some && or || has a call that must be made whatever the left side is.
  bool forbids_short_circuit = false;
};

std::size_t size_of(const Expression& expression);
bool has_call(const Expression& expression);
// Whether fteqcc may work it out beforehand.
bool is_foldable(const Expression& expression);

// Nothing if a short circuit that was lowered to an operator cannot be written as one.
std::optional<Flow> build_expressions(const Program& program, Function& function, const Effects& effects,
                                      Effort& effort);

}  // namespace mesquite::study::quakec
