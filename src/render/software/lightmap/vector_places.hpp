// Which texels a vector of pixels shows. It has no guard, since it is included again for each instruction set.
#include <array>
#include <bit>

#include <hwy/highway.h>

#include "render/software/lightmap/colour_kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace mesquite::render::software::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using namespace lightmap;

constexpr hn::CappedTag<float, vector_slack / sizeof(float)> floats;
constexpr hn::RebindToUnsigned<decltype(floats)> words;
constexpr hn::RebindToSigned<decltype(floats)> integers;
constexpr hn::Rebind<std::uint8_t, decltype(floats)> bytes;
constexpr hn::Repartition<std::uint8_t, decltype(floats)> all_bytes;
using Floats = hn::Vec<decltype(floats)>;
using Integers = hn::Vec<decltype(integers)>;
using Words = hn::Vec<decltype(words)>;

constexpr int lanes = hn::MaxLanes(floats);

// Iota would build it in memory each time.
HWY_INLINE Floats lane_numbers() {
  static constexpr std::array<float, 8> numbers{0, 1, 2, 3, 4, 5, 6, 7};
  return LoadU(floats, numbers.data());
}

HWY_INLINE Floats all(float value) { return Set(floats, value); }
HWY_INLINE Floats at(Ramp ramp, Floats pixel) { return all(ramp.start) + all(ramp.step) * pixel; }
HWY_INLINE Floats fraction(Floats value) { return value - ((value + all(rounder)) - all(rounder)); }

HWY_INLINE Floats wave(Floats turns) {
  const Floats part = fraction(turns);
  return part * (all(8) - all(16) * Abs(part));
}

// Places are left with the rounder's bits added, to be taken off once from a sum of them.
constexpr auto rounder_bits = std::bit_cast<std::uint32_t>(rounder);

HWY_INLINE Words place_of(Floats value, int count) {
  // Where a lane is NaN, Max gives the zero.
  return BitCast(words, Min(Max(value, Zero(floats)), all(static_cast<float>(count - 1))) + all(rounder));
}

HWY_INLINE Words place_of_turns(Floats turns, int count) {
  const auto size = static_cast<float>(count);
  return place_of(fraction(turns - all(0.5F)) * all(size) + all((size - 1) / 2), count);
}

HWY_INLINE Words offset_of(Words column, Words row, int width) {
  return row * Set(words, width) + column - Set(words, rounder_bits * (width + 1U));
}

HWY_INLINE Words clamped_offset(const Sheet& sheet, Floats s, Floats t) {
  return offset_of(place_of(s, sheet.width), place_of(t, sheet.height), sheet.width);
}

HWY_INLINE Words rippled_offset(const Sheet& sheet, Floats s, Floats t) {
  const auto place = [&](Floats own, Floats other, int count) MESQUITE_VECTOR_LAMBDA {
    const Floats strayed =
        own + all(sheet.ripple + 0.5F) + wave(other * all(1 / ripple_period) + all(sheet.phase)) * all(sheet.ripple);
    return place_of_turns(strayed * all(1 / static_cast<float>(count)), count);
  };
  return offset_of(place(s, t, sheet.width), place(t, s, sheet.height), sheet.width);
}

struct Point {
  Floats nearness;
  Floats s;
  Floats t;
  Floats light;
};

}  // namespace mesquite::render::software::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
