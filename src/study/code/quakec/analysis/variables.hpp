// Sorts the words that steps name into constants, globals, and each function's locals.
#pragma once

#include "study/code/quakec/analysis/program.hpp"

namespace mesquite::study::quakec {

void find_variables(Program& program, LocalNames names, Effort& effort);

}  // namespace mesquite::study::quakec
