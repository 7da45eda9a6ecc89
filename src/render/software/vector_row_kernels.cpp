// From indices to colours, in SIMD. Highway includes this file again for each instruction set.
#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "render/software/plain_kernels.hpp"
#include "render/software/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/software/vector_row_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSE4 || HWY_TARGET == HWY_NEON
#include "render/software/vector_bytes.hpp"

HWY_BEFORE_NAMESPACE();
namespace mesquite::render::software::HWY_NAMESPACE {
namespace {

constexpr int word_lanes = hn::MaxLanes(words);

HWY_INLINE void store_words(Words colours, std::uint8_t* pixels, int part) {
  StoreU(BitCast(bytes, colours), bytes, pixels + part * lanes);
}

// Four indices come in one load, since loads are what limits it.
HWY_INLINE void look_up_each(const std::uint8_t* indices, const std::uint32_t* colours, std::uint8_t* pixels) {
  static_assert(std::endian::native == std::endian::little);
#pragma GCC unroll 4
  for (int part = 0; part < 4; ++part, indices += word_lanes) {
    const auto colour_of = [&](int lane) MESQUITE_VECTOR_LAMBDA {
      std::uint32_t four = 0;
      std::memcpy(&four, indices + lane / 4 * 4, sizeof four);
      return colours[four >> lane % 4 * 8 & 0xFF];
    };
    store_words(from_each_lane(words, colour_of), pixels, part);
  }
}

// In an enlarged picture, a pixel is usually the same as the first or the last of its four. False if not all are.
HWY_INLINE bool look_up_ends(const std::uint8_t* indices, const std::uint32_t* colours, std::uint8_t* pixels) {
  static constexpr std::array<std::uint8_t, block> firsts{0, 0, 0, 0, 4, 4, 4, 4, 8, 8, 8, 8, 12, 12, 12, 12};
  const Vector own = LoadU(bytes, indices);
  const auto is_first = own == TableLookupBytes(own, LoadDup128(bytes, firsts.data()));
  // The next four's first serves as the last, so each is looked up once.
  const auto is_next = own == TableLookupBytes(LoadU(bytes, indices + 4), LoadDup128(bytes, firsts.data()));
  if (!AllTrue(bytes, Or(is_first, is_next))) return false;

  alignas(lanes) std::array<std::int8_t, lanes> choices;
  Store(BitCast(signed_bytes, VecFromMask(bytes, is_first)), signed_bytes, choices.data());
  std::array<Words, lanes / 4 + 1> ends;
#pragma GCC unroll 9
  for (std::size_t end = 0; end < ends.size(); ++end) ends[end] = Set(words, colours[indices[4 * end]]);
  const auto from_end = [&](int end) MESQUITE_VECTOR_LAMBDA {
    return BitCast(bytes, word_lanes == 4 ? ends[end] : ConcatUpperLower(words, ends[end + word_lanes / 8], ends[end]));
  };
#pragma GCC unroll 4
  for (int part = 0; part < 4; ++part) {
    constexpr hn::RebindToSigned<decltype(words)> integers;
    const auto choice =
        PromoteTo(integers, Load(hn::Rebind<std::int8_t, decltype(words)>(), &choices[part * word_lanes]));
    const int end = part * word_lanes / 4;
    store_words(BitCast(words, choose(BitCast(bytes, choice), from_end(end), from_end(end + 1))), pixels, part);
  }
  return true;
}

}  // namespace

// The last vector of each row steps back to overlap its neighbour.
void to_words(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length,
              const WordPalette& palette) {
  if (length < lanes) return plain::to_words(from, to, count, length, palette);
  const std::uint32_t* const colours = palette.words.data();
  for (int line = 0; line < count; ++line) {
    const std::uint8_t* const indices = from[line];
    std::uint8_t* const pixels = to[line];
    std::ptrdiff_t x = 0;
    for (; x + lanes + 4 <= length; x += lanes)
      if (!look_up_ends(indices + x, colours, pixels + 4 * x)) look_up_each(indices + x, colours, pixels + 4 * x);
    for (; x < length; x += lanes) {
      const std::ptrdiff_t start = std::min<std::ptrdiff_t>(x, length - lanes);
      look_up_each(indices + start, colours, pixels + 4 * start);
    }
  }
}

extern const RowKernels row_kernels{plain::to_rgb, to_words, plain::to_bytes};

}  // namespace mesquite::render::software::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
