// Chance for a server or a view. Each has its own, so that watching never changes play.
#pragma once

#include <cstdint>

namespace mesquite::games::brush {

// Never put two draws in one expression, except in a braced list: their order would be the compiler's choice.
struct Random {
  std::uint64_t state = 1;

  // From 0 up to, but without, `count`.
  int below(int count) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    return static_cast<int>((state >> 32) * static_cast<std::uint64_t>(count) >> 32);
  }

  // Strictly between 0 and 1. The original could give either end, which programs rarely allow for.
  float fraction() { return (static_cast<float>(below(1 << 15)) + 0.5F) / (1 << 15); }
};

void fields(auto& archive, Random& random) { archive(random.state); }

}  // namespace mesquite::games::brush
