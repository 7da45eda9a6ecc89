// Which of a sheet's levels a block is read from. Every kernel decides it in this way.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "render/software/shaded/kernels.hpp"

namespace mesquite::render::software::shaded {

// Adding it to a number from 0 to 2^23 leaves the nearest integer in the low bits.
inline constexpr float integer_bias = 0x1p23F;
// Parts of a whole are counted up to this.
inline constexpr float whole_part = 32767;

// The pixel that stands for a block. Beyond a triangle's edge, its perspective may mean nothing.
constexpr int spokesman_of(std::uint16_t mask) {
  constexpr int central = block_side + 1;
  return (mask >> central & 1) != 0 ? central : std::countr_zero(mask);
}

struct Detail {
  std::uint32_t level = 0;
  std::int16_t part_of_next = 0;
};

// `spread` is the square of the distance between neighbouring pixels, in 256ths of the finest texel.
inline Detail detail_for(const Sheet& sheet, float spread) {
  constexpr float one_texel = 0x1p16F;
  constexpr int fraction_bits = 5;
  // A float's bits are nearly its logarithm.
  const std::uint32_t doublings =
      std::bit_cast<std::uint32_t>(spread > one_texel ? spread : one_texel) - std::bit_cast<std::uint32_t>(one_texel);
  const auto last = static_cast<std::uint32_t>(sheet.levels.size() - 1);
  if (sheet.filter != Filter::Trilinear) return {std::min((doublings + (1U << 23)) >> 24, last)};
  const std::uint32_t level = std::min(doublings >> (24 - fraction_bits), last << fraction_bits);
  return {level >> fraction_bits, static_cast<std::int16_t>(level % (1 << fraction_bits) << (15 - fraction_bits))};
}

// The game's light is a picture of a spot cast from above, which fades towards the top and bottom of its reach.
namespace spot {
inline constexpr float core = 0.0613F;
inline constexpr float rim = 4.17F;
inline constexpr float rim_steepness = 17.5F;
}  // namespace spot

}  // namespace mesquite::render::software::shaded
