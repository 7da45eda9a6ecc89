// The row kernels for AVX-512, whose registers hold a whole palette. Shorter shuffles are no quicker than plain loads.
#include <algorithm>
#include <array>

#include "render/software/kernels.hpp"
#include "render/software/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/software/wide_row_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_AVX3_DL
#include "render/software/wide_vectors.hpp"

HWY_BEFORE_NAMESPACE();
namespace mesquite::render::software::HWY_NAMESPACE::wide {
namespace {

// Three vectors as one table. The top bit of an index chooses the third.
using Triple = std::array<Bytes, 3>;
using Patterns = std::array<std::array<std::uint8_t, lanes>, 3>;

HWY_INLINE Bytes pick(const Triple& table, const std::array<std::uint8_t, lanes>& places) {
  const Bytes indices = load(places.data());
  return choose(indices, 0x80, look_up(table[2], indices), look_up(table[0], table[1], indices));
}

constexpr Patterns patterns(auto place_of) {
  const auto part = [&](int first) { return pattern([&](int lane) { return place_of(first + lane); }); };
  return {part(0), part(lanes), part(2 * lanes)};
}

// From 64 colours to their reds, greens and blues, and back.
constexpr Patterns parting = patterns([](int place) { return place % lanes * 3 + place / lanes; });
constexpr Patterns weaving = patterns([](int place) { return place % 3 * lanes + place / 3; });

void to_rgb(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length,
            const formats::Palette& palette) {
  std::array<std::array<Bytes, 4>, 3> channels;
  for (std::size_t quarter = 0; quarter < 4; ++quarter) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(&palette[quarter * lanes]);
    const Triple colours{load(bytes), load(bytes + 64), load(bytes + 128)};
    for (std::size_t channel = 0; channel < 3; ++channel) channels[channel][quarter] = pick(colours, parting[channel]);
  }
  for (int line = 0; line < count; ++line) {
    for (int x = 0; x < length; x += lanes) {
      const Bytes indices = load_up_to(length - x, from[line] + x);
      const Triple found{look_up(channels[0], indices), look_up(channels[1], indices), look_up(channels[2], indices)};
      for (int part = 0; part < 3; ++part) {
        const int first = std::min(3 * x + part * lanes, 3 * length);
        store_up_to(3 * length - first, pick(found, weaving[part]), to[line] + first);
      }
    }
  }
}

void to_bytes(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length,
              const formats::ColourMap& bytes) {
  const std::array<Bytes, 4> table = load_table(bytes.data());
  for (int line = 0; line < count; ++line) {
    for (int x = 0; x < length; x += lanes)
      store_up_to(length - x, look_up(table, load_up_to(length - x, from[line] + x)), to[line] + x);
  }
}

}  // namespace

extern const RowKernels row_kernels{to_rgb, to_bytes};

}  // namespace mesquite::render::software::HWY_NAMESPACE::wide
HWY_AFTER_NAMESPACE();
#endif
