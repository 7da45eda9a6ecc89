#include "terrain/budget.hpp"

#include "terrain/clipmap.hpp"
#include "terrain/streamer.hpp"

namespace mesquite::terrain {
namespace {

std::vector<int> least_windows(const Pyramid& pyramid) {
  std::vector<int> windows(pyramid.levels(), Budget::least_window / page_side);
  return windows;
}

std::size_t bytes_with(const Header& header, const std::vector<int>& colour_windows) {
  return Clipmap::bytes_for(header.colours, colour_windows) +
         Clipmap::bytes_for(header.heights, least_windows(header.heights)) +
         Streamer::capacity * page_area * sizeof(Page::value_type);
}

}  // namespace

// The mesh needs no more than the least. The colours' windows grow in turn, from the coarsest.
std::vector<int> plan_windows(const Header& header, Layer layer, const Budget& budget) {
  std::vector<int> windows = least_windows(header[layer]);
  for (int side = windows[0] + 1; layer == Layer::Colours && side <= budget.window / page_side; ++side) {
    for (auto window = windows.rbegin(); window != windows.rend(); ++window) {
      *window = side;
      if (bytes_with(header, windows) <= static_cast<std::size_t>(budget.mebibytes) << 20) continue;
      --*window;
      return windows;
    }
  }
  return windows;
}

std::size_t bytes_needed(const Header& header, const Budget& budget) {
  return bytes_with(header, plan_windows(header, Layer::Colours, budget));
}

}  // namespace mesquite::terrain
