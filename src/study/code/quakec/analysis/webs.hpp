// Optimisers keep many variables in one word. A web is one of them: the writes, and all the reads that they reach.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "study/code/quakec/analysis/program.hpp"

namespace mesquite::study::quakec {

struct Web {
  Word first = ~Word{0};
  Word end = 0;
  bool is_read_first = false;
  std::vector<Operand*> operands;  // In the function's steps.
};

struct Webs {
  std::vector<Web> all;  // In order of first mention.
  std::vector<Word> read_first;
  std::vector<Word> kept_across_calls;  // Of anything but builtins.
};

Webs find_webs(const Image& image, Function& function, const std::function<bool(Word)>& is_private, Effort& effort);

}  // namespace mesquite::study::quakec
