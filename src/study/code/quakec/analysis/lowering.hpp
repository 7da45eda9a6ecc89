// A function's statements as steps that name everything they read and write: arguments, results and addresses too.
#pragma once

#include "study/code/quakec/analysis/program.hpp"
#include "study/code/quakec/widths.hpp"

namespace mesquite::study::quakec {

// Unless it keeps jumps, those past the right side of && and || are noted in the operators instead. Throws DataError.
Function lower(const Image& image, const Widths& widths, FunctionNumber number, bool keeps_jumps);

}  // namespace mesquite::study::quakec
