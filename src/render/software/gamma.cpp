#include "render/software/gamma.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>

namespace mesquite::render::software {

void raise_to_power(const Surface& surface, float power) {
  std::array<std::uint8_t, 256> curve{};
  for (std::size_t value = 0; value < curve.size(); ++value)
    curve[value] = static_cast<std::uint8_t>(std::lround(255 * std::pow(static_cast<float>(value) / 255, power)));
  const std::size_t row_size = surface.viewport.width * sizeof(std::uint32_t);
  for (int row = 0; row < surface.viewport.height; ++row) {
    for (std::uint8_t& channel : std::span(surface.pixels + row * surface.pitch, row_size)) channel = curve[channel];
  }
}

}  // namespace mesquite::render::software
