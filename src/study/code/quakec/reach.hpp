// Which of a function's statements can run.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "study/code/quakec/image.hpp"

namespace mesquite::study::quakec {

struct Reach {
  std::vector<bool> is_reached;          // From its entry on.
  std::optional<std::uint32_t> way_out;  // A statement that leads into another function, as no compiler's does.
};

Reach reach_of(const Image& image, FunctionNumber number);

}  // namespace mesquite::study::quakec
