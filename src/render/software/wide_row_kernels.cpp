// A picture's last steps, for AVX-512. Its registers hold a whole palette, which shorter shuffles read no quicker than
// plain loads do.
#include <algorithm>
#include <array>

#include "render/software/plain_kernels.hpp"
#include "render/software/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/software/wide_row_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_AVX3_DL
#include "render/software/wide_kernels.hpp"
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

// The last of each row steps back to overlap its neighbour.
HWY_INLINE void for_each_vector(int count, int length, auto visit) {
  for (int line = 0; line < count; ++line)
    for (int x = 0; x < length; x += lanes) visit(line, std::min(x, length - lanes));
}

void to_rgb(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length,
            const formats::Palette& palette) {
  if (length < lanes) return plain::to_rgb(from, to, count, length, palette);
  std::array<std::array<Bytes, 4>, 3> channels;
#pragma GCC unroll 4
  for (std::size_t quarter = 0; quarter < 4; ++quarter) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(&palette[quarter * lanes]);
    const Triple colours{load(bytes), load(bytes + 64), load(bytes + 128)};
#pragma GCC unroll 3
    for (std::size_t channel = 0; channel < 3; ++channel) channels[channel][quarter] = pick(colours, parting[channel]);
  }
  for_each_vector(count, length, [&](int line, int x) MESQUITE_VECTOR_LAMBDA {
    const Bytes indices = load(from[line] + x);
    const Triple found{look_up(channels[0], indices), look_up(channels[1], indices), look_up(channels[2], indices)};
#pragma GCC unroll 3
    for (int part = 0; part < 3; ++part) store(pick(found, weaving[part]), to[line] + (3 * x + part * lanes));
  });
}

void to_words(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length,
              const WordPalette& palette) {
  if (length < lanes) return plain::to_words(from, to, count, length, palette);
  // Interleaving works within blocks of 16 lanes, so each is first given four pixels of each quarter.
  static constexpr auto dealing = pattern([](int lane) { return lane / 4 % 4 * 16 + lane / 16 * 4 + lane % 4; });
  const std::array channels{load_table(palette.channels[0].data()), load_table(palette.channels[1].data()),
                            load_table(palette.channels[2].data())};
  const __m512i opaque = _mm512_set1_epi8(-1);
  for_each_vector(count, length, [&](int line, int x) MESQUITE_VECTOR_LAMBDA {
    const Bytes indices = look_up(load(from[line] + x), load(dealing.data()));
    const __m512i blue = look_up(channels[0], indices).raw;
    const __m512i green = look_up(channels[1], indices).raw;
    const __m512i red = look_up(channels[2], indices).raw;
    std::uint8_t* const pixels = to[line] + x * sizeof(std::uint32_t);
    const auto store_half = [&](std::ptrdiff_t half, __m512i low, __m512i high) MESQUITE_VECTOR_LAMBDA {
      store({_mm512_unpacklo_epi16(low, high)}, pixels + 2 * half * lanes);
      store({_mm512_unpackhi_epi16(low, high)}, pixels + (2 * half + 1) * lanes);
    };
    store_half(0, _mm512_unpacklo_epi8(blue, green), _mm512_unpacklo_epi8(red, opaque));
    store_half(1, _mm512_unpackhi_epi8(blue, green), _mm512_unpackhi_epi8(red, opaque));
  });
}

void to_bytes(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length,
              const formats::ColourMap& bytes) {
  if (length < lanes) return plain::to_bytes(from, to, count, length, bytes);
  const std::array<Bytes, 4> table = load_table(bytes.data());
  for_each_vector(count, length, [&](int line, int x) MESQUITE_VECTOR_LAMBDA {
    store(look_up(table, load(from[line] + x)), to[line] + x);
  });
}

// A square of `tile_lines`. Each round of interleaving moves one bit from line to lane, within blocks of 16 lanes.
HWY_INLINE void transpose_tile(Lines<const std::uint8_t> from, Lines<std::uint8_t> to) {
  namespace hn = hwy::HWY_NAMESPACE;
  constexpr hn::FixedTag<std::uint8_t, lanes> two_lines;
  constexpr hn::Half<decltype(two_lines)> one_line;
  constexpr int block = tile_lines / 2;
  std::array<hn::Vec<decltype(two_lines)>, block> lines;
#pragma GCC unroll 16
  for (int i = 0; i < block; ++i)
    lines[i] = Combine(two_lines, LoadU(one_line, from[i + block]), LoadU(one_line, from[i]));
#pragma GCC unroll 4
  for (int round = 0; round < 4; ++round) {
    const auto old = lines;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < block / 2; ++i) {
      lines[2 * i] = InterleaveLower(two_lines, old[i], old[i + block / 2]);
      lines[2 * i + 1] = InterleaveUpper(two_lines, old[i], old[i + block / 2]);
    }
  }
#pragma GCC unroll 16
  for (int i = 0; i < block; ++i) {
    // The middle blocks change places.
    lines[i].raw = _mm512_maskz_shuffle_i64x2(0xFF, lines[i].raw, lines[i].raw, _MM_SHUFFLE(3, 1, 2, 0));
    StoreU(LowerHalf(one_line, lines[i]), one_line, to[i]);
    StoreU(UpperHalf(one_line, lines[i]), one_line, to[i + block]);
  }
}

}  // namespace

// The last tile in each direction steps back to overlap its neighbour.
void transpose(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length) {
  if (std::min(count, length) < tile_lines) return HWY_NAMESPACE::transpose(from, to, count, length);
  for (int next_along = 0; next_along < length; next_along += tile_lines) {
    const int along = std::min(next_along, length - tile_lines);
    for (int next_line = 0; next_line < count; next_line += tile_lines) {
      const int line = std::min(next_line, count - tile_lines);
      transpose_tile(from.from(line, along), to.from(along, line));
    }
  }
}

extern const RowKernels row_kernels{to_rgb, to_words, to_bytes};

}  // namespace mesquite::render::software::HWY_NAMESPACE::wide
HWY_AFTER_NAMESPACE();
#endif
