// A demo as a video with sound.
#pragma once

#include <cstddef>

#include "apps/cli/loading.hpp"

namespace mesquite::cli {

// Both are in the demo, and both are shown.
struct TicRange {
  std::size_t first = 0;
  std::size_t last = 0;
};

// Writes Arguments::output, and gives the number of frames. Throws DataError.
std::size_t write_video(const LoadedDemo& loaded, TicRange range, const Arguments& arguments, Console& console);

}  // namespace mesquite::cli
