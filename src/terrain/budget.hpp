// How much of a terrain is kept in memory.
#pragma once

#include <vector>

#include "terrain/layout.hpp"

namespace mesquite::terrain {

struct Budget {
  static constexpr int least_window = 2 * page_side;
  static constexpr int greatest_window = 32 * page_side;
  static constexpr int least_mebibytes = 48;
  static constexpr int most_mebibytes = 4096;

  // The side of each level's window of colours, in texels. It is less if the memory runs out first.
  int window = greatest_window;
  // For all windows, and pages on their way.
  int mebibytes = 160;
};

// For each level, its window's side in pages.
std::vector<int> plan_windows(const Header& header, Layer layer, const Budget& budget);
std::size_t bytes_needed(const Header& header, const Budget& budget);

}  // namespace mesquite::terrain
