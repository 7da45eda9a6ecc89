// The numbers and rules that every set of kernels shares.
#pragma once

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

// A block's spread is the square of the distance between neighbouring pixels, in 256ths of the finest texel. A float's
// bits are nearly its logarithm, so those of the spread give a level, with a fraction.
inline constexpr float spread_of_a_texel = 0x1p16F;
inline constexpr int level_fraction_bits = 4;
inline constexpr std::uint32_t level_fraction = (1 << level_fraction_bits) - 1;

// What is added to the bits, to round the level, and which of its own are then kept.
inline std::uint32_t level_lift(const Sheet& sheet) {
  return 1U << (sheet.filter == Filter::Trilinear ? 23 - level_fraction_bits : 23);
}
inline std::uint32_t kept_of_level(const Sheet& sheet) {
  return sheet.filter == Filter::Trilinear ? ~0U : ~level_fraction;
}

constexpr std::int16_t part_of_next(std::uint32_t level) {
  return static_cast<std::int16_t>((level & level_fraction) << (15 - level_fraction_bits));
}

// The game's light is a picture of a spot cast from above, which fades towards the top and bottom of its reach.
namespace spot {
inline constexpr float core = 0.0613F;
inline constexpr float rim = 4.17F;
inline constexpr float rim_steepness = 17.5F;
}  // namespace spot

}  // namespace mesquite::render::software::shaded
