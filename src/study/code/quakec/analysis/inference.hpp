// The likeliest type of each variable and result, from declarations, instructions and where values flow.
#pragma once

#include "study/code/quakec/analysis/program.hpp"
#include "study/code/quakec/widths.hpp"

namespace mesquite::study::quakec {

// Variables and fields that pass functions to each other get one signature, which has only its result so far.
void infer_types(Program& program, const Widths& widths);

// What a load or a store moves, going by its instruction.
Type type_moved_by(const Step& step);
// The same, going by the field at that offset if it fits.
Type content_of_field(const Image& image, std::uint32_t offset, const Step& step);
// Of a constant that nothing else is known of.
Type natural_type(const Image& image, const Operand& constant);

}  // namespace mesquite::study::quakec
