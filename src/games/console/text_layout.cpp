#include "games/console/text_layout.hpp"

#include <algorithm>
#include <cmath>

namespace mesquite::games::console {

// A whole number of the target's pixels keeps the art even.
float small_scale(const scene::Viewport& viewport) {
  const double pixels = scene::CanvasPlacement(viewport).x_scale;
  return static_cast<float>(std::min(std::max(std::round(pixels * 2 / 3), 1.0) / pixels, 1.0));
}

std::vector<std::string_view> wrapped(std::string_view text, std::size_t columns) {
  columns = std::max<std::size_t>(columns, 1);
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::size_t end = std::min(text.substr(0, columns + 1).find('\n'), text.size());
    if (end > columns) end = std::min(text.rfind(' ', columns), columns);
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end < text.size() && (text[end] == ' ' || text[end] == '\n') ? end + 1 : end);
  }
  return lines;
}

}  // namespace mesquite::games::console
