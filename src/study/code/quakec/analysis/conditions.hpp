// Conditions: their opposites, and chains of jumps as && and ||.
#pragma once

#include <cstdint>

#include "study/code/quakec/analysis/expressions.hpp"

namespace mesquite::study::quakec {

// A jump tests bits, but operators test values. The two disagree about negative zero and the empty string.
bool is_tested_alike(const Expression& condition);

Expression opposite_of(Expression condition);

enum class Chaining : std::uint8_t { None, Exact, Numbers };

// Joins blocks that only test to the tests before them, and jumps past those that do nothing. Returns whether the right
// side of a chain has a call.
bool simplify_jumps(Flow& flow, Chaining chaining);

}  // namespace mesquite::study::quakec
