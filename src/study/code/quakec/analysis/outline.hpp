// Where each block belongs in structured source, going by which blocks every path to it must pass.
#pragma once

#include <optional>
#include <vector>

#include "study/code/quakec/analysis/expressions.hpp"

namespace mesquite::study::quakec {

struct Placement {
  std::optional<BlockNumber> dominator;  // The nearest block that every path here passes.
  // Among the blocks below. If not, it is written where its dominator jumps to it.
  bool is_listed = false;
  // The blocks where its branches meet again, in order.
  std::vector<BlockNumber> followers;

  bool starts_loop = false;
  std::optional<BlockNumber> exit;  // Where a break leads.
  std::vector<BlockNumber> after_loop;
};

// For each block.
std::vector<Placement> outline(const std::vector<Block>& blocks, Effort& effort);

}  // namespace mesquite::study::quakec
