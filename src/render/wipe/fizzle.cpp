#include "render/wipe/fizzle.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace mesquite::render::wipe {

Fizzle::Fizzle(const Surface& from) : Transition(from) {
  const scene::CanvasPlacement canvas(from.viewport);
  columns_ = static_cast<int>(std::lround(from.viewport.width / std::max(canvas.x_scale, 1.0)));
  rows_ = static_cast<int>(std::lround(from.viewport.height / std::max(canvas.y_scale, 1.0)));
  moments_.resize(static_cast<std::size_t>(columns_) * rows_);
  std::ranges::generate(moments_, std::mt19937(moments_.size()));
}

void Fizzle::draw_remains(const Surface& surface) const {
  const auto [width, height, aspect] = surface.viewport;
  const double now = 256 * (elapsed() / duration);
  for (int y = 0; y < height; ++y) {
    const std::uint8_t* const moments = &moments_[static_cast<std::size_t>(y * rows_ / height) * columns_];
    for (int column = 0; column < columns_; ++column) {
      if (moments[column] >= now) copy(surface, column * width / columns_, (column + 1) * width / columns_, y, y);
    }
  }
}

}  // namespace mesquite::render::wipe
