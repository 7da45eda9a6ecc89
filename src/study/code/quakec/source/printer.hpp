// A function as source text.
#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "study/code/quakec/source/frames.hpp"
#include "study/code/quakec/source/vocabulary.hpp"

namespace mesquite::study::quakec {

struct Definition {
  std::string text;
  // What must be declared before it.
  std::set<FunctionNumber> functions;
  std::set<std::uint32_t> globals;
};

Definition define(const Program& program, FunctionNumber number, Vocabulary& vocabulary, const FrameMacros& frames);

}  // namespace mesquite::study::quakec
