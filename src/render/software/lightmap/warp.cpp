#include "render/software/lightmap/warp.hpp"

#include <algorithm>
#include <cmath>

#include "base/degrees.hpp"

namespace mesquite::render::software::lightmap {
namespace {

// In pixels of the classic screen.
constexpr double amplitude = 3;
constexpr double period = 128;
constexpr double speed = 20;

// From zero to twice the amplitude.
void fill_sways(std::vector<std::uint32_t>& sways, int count, double scale_along, double scale_across, double phase) {
  sways.resize(count);
  for (int i = 0; i < count; ++i) {
    const float sine = heading(static_cast<float>((i / scale_along + phase) * (360 / period))).y;
    sways[i] = std::max(rounded((1 + sine) * amplitude * scale_across), 0);
  }
}

void fill_offsets(std::vector<std::uint32_t>& offsets, std::size_t count, std::size_t greatest_sway,
                  std::size_t stride) {
  offsets.resize(count + greatest_sway);
  for (std::size_t i = 0; i < offsets.size(); ++i)
    offsets[i] = static_cast<std::uint32_t>(i * count / offsets.size() * stride);
}

}  // namespace

void Warp::begin_frame(const scene::Viewport& viewport, double time, std::size_t stride) {
  const scene::CanvasPlacement canvas(viewport);
  const double phase = std::isfinite(time * speed) ? std::fmod(time * speed, period) : 0;
  fill_sways(row_sways_, viewport.height, canvas.y_scale, canvas.x_scale, phase);
  fill_sways(column_sways_, viewport.width, canvas.x_scale, canvas.y_scale, phase);
  fill_offsets(row_offsets_, viewport.height, std::ranges::max(column_sways_), stride);
  fill_offsets(column_offsets_, viewport.width, std::ranges::max(row_sways_), 1);
}

}  // namespace mesquite::render::software::lightmap
