#include "render/wipe/melt.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <random>

namespace mesquite::render::wipe {
namespace {

constexpr double tics_per_second = 35;
constexpr int longest_delay = 15;

std::size_t bytes_per_pixel(PixelFormat format) { return format == PixelFormat::Indexed8 ? 1 : 4; }

}  // namespace

Melt::Melt(const Surface& from, unsigned seed) : viewport_(from.viewport), format_(from.format) {
  const std::size_t row_size = viewport_.width * bytes_per_pixel(format_);
  pixels_.reserve(row_size * viewport_.height);
  for (int y = 0; y < viewport_.height; ++y) {
    const std::uint8_t* const row = from.pixels + y * from.pitch;
    pixels_.insert(pixels_.end(), row, row + row_size);
  }

  // Each column starts within a tic of its neighbour.
  std::mt19937 random(seed);
  int delay = static_cast<int>(random() % (longest_delay + 1));
  for (int& column_delay : delays_) {
    column_delay = delay;
    delay = std::clamp(delay + static_cast<int>(random() % 3) - 1, 0, longest_delay);
  }
}

void Melt::advance(Seconds elapsed) { tics_ += elapsed.count() * tics_per_second; }

// On whole tics this is the original's 1, 3, 7, 15, 31 and then 8 more each tic.
double Melt::fall_of(int column) const {
  const double tics = std::max(tics_ - delays_[column], 0.0);
  return std::min<double>(tics < 5 ? std::exp2(tics) - 1 : 31 + 8 * (tics - 5), scene::canvas_height);
}

bool Melt::finished() const {
  return fall_of(static_cast<int>(std::ranges::max_element(delays_) - delays_.begin())) >= scene::canvas_height;
}

void Melt::draw(const Surface& surface) const {
  if (surface.viewport != viewport_ || surface.format != format_) return;
  const std::size_t pixel_size = bytes_per_pixel(format_);
  const std::size_t row_size = viewport_.width * pixel_size;

  std::array<int, columns> tops{};
  std::array<std::size_t, columns + 1> edges{};
  for (int column = 0; column < columns; ++column) {
    tops[column] = static_cast<int>(fall_of(column) * viewport_.height / scene::canvas_height);
    edges[column + 1] = (column + 1) * viewport_.width / columns * pixel_size;
  }
  for (int y = 0; y < viewport_.height; ++y) {
    for (int column = 0; column < columns; ++column) {
      if (y < tops[column]) continue;
      std::memcpy(surface.pixels + y * surface.pitch + edges[column],
                  pixels_.data() + (y - tops[column]) * row_size + edges[column], edges[column + 1] - edges[column]);
    }
  }
}

}  // namespace mesquite::render::wipe
