// Gives a type to every variable, result and constant. Where a program uses one word as two types, as the arrays and
// structs of newer compilers do, it adds a cast.
#pragma once

#include "study/code/quakec/analysis/program.hpp"
#include "study/code/quakec/widths.hpp"

namespace mesquite::study::quakec {

void assign_types(Program& program, const Widths& widths);

}  // namespace mesquite::study::quakec
