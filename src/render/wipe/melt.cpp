#include "render/wipe/melt.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace mesquite::render::wipe {
namespace {

constexpr double tics_per_second = 35;
constexpr int longest_delay = 15;

}  // namespace

Melt::Melt(const Surface& from, unsigned seed) : Transition(from) {
  // Each column starts within a tic of its neighbour.
  std::mt19937 random(seed);
  int delay = static_cast<int>(random() % (longest_delay + 1));
  for (int& column_delay : delays_) {
    column_delay = delay;
    delay = std::clamp(delay + static_cast<int>(random() % 3) - 1, 0, longest_delay);
  }
}

// On whole tics this is the original's 1, 3, 7, 15, 31 and then 8 more each tic.
double Melt::fall_of(int column) const {
  const double tics = std::max(elapsed().count() * tics_per_second - delays_[column], 0.0);
  return std::min<double>(tics < 5 ? std::exp2(tics) - 1 : 31 + 8 * (tics - 5), scene::canvas_height);
}

bool Melt::finished() const {
  return fall_of(static_cast<int>(std::ranges::max_element(delays_) - delays_.begin())) >= scene::canvas_height;
}

void Melt::draw_remains(const Surface& surface) const {
  const auto [width, height, aspect] = surface.viewport;
  std::array<int, columns> tops{};
  for (int column = 0; column < columns; ++column)
    tops[column] = static_cast<int>(fall_of(column) * height / scene::canvas_height);
  for (int y = 0; y < height; ++y) {
    for (int column = 0; column < columns; ++column) {
      if (y >= tops[column])
        copy(surface, column * width / columns, (column + 1) * width / columns, y - tops[column], y);
    }
  }
}

}  // namespace mesquite::render::wipe
