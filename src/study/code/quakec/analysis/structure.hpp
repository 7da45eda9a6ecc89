// Blocks and jumps as if, else, while, do and for. What fits none of them is a goto, so any function can be written.
#pragma once

#include "study/code/quakec/analysis/expressions.hpp"

namespace mesquite::study::quakec {

// Fills in the function's body.
void structure(Function& function, const Flow& flow, Effort& effort);

}  // namespace mesquite::study::quakec
