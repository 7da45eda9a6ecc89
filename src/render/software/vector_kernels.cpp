// The kernels in SIMD. Highway includes this file again for each instruction set.
//
// None uses a gather, which microcode makes slower than plain loads on many processors. They read tables with byte
// shuffles instead, which pick from 16 bytes for each block of 16 lanes.
#include <array>
#include <utility>

#include "render/software/kernels.hpp"
#include "render/software/plain_kernels.hpp"
#include "scene/sector_art.hpp"
#include "scene/viewport.hpp"

// Few columns are long enough to fill wider vectors.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/software/vector_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSE4 || HWY_TARGET == HWY_NEON
HWY_BEFORE_NAMESPACE();
namespace mesquite::render::software::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<std::uint8_t> bytes;
constexpr hn::ScalableTag<std::int8_t> signed_bytes;
constexpr hn::ScalableTag<std::uint16_t> halves;
constexpr hn::ScalableTag<std::uint32_t> words;
using Vector = hn::Vec<decltype(bytes)>;
using Words = hn::Vec<decltype(words)>;

constexpr int block = 16;
constexpr int lanes = hn::MaxLanes(bytes);
static_assert(lanes <= vector_slack);

// With one block to a vector, `second` is not read.
HWY_INLINE Vector load_blocks(const std::uint8_t* first, [[maybe_unused]] const std::uint8_t* second) {
#if HWY_TARGET == HWY_AVX2
  const hn::Half<decltype(bytes)> one_block;
  return Combine(bytes, LoadU(one_block, second), LoadU(one_block, first));
#else
  return LoadU(bytes, first);
#endif
}

// Stores only the first `count` lanes if there are more.
HWY_INLINE void store_up_to(int count, Vector pixels, std::uint8_t* to) {
  const auto wanted = Set(signed_bytes, static_cast<std::int8_t>(std::min(count, lanes)));
  StoreU(IfThenElse(RebindMask(bytes, Iota(signed_bytes, 0) < wanted), pixels, LoadU(bytes, to)), bytes, to);
}

// Stores `count` pixels, taking a vector at a time from `next`.
HWY_INLINE void store_all(int count, std::uint8_t* to, auto next) {
  for (; count > lanes; count -= lanes, to += lanes) StoreU(next(), bytes, to);
  store_up_to(count, next(), to);
}

// Chooses by the top bit of each lane.
HWY_INLINE Vector choose(Vector choice, Vector if_set, Vector if_clear) {
  const auto as_signed = [](Vector vector) HWY_ATTR { return BitCast(signed_bytes, vector); };
  return BitCast(bytes, IfNegativeThenElse(as_signed(choice), as_signed(if_set), as_signed(if_clear)));
}

// Reads a table of 128 or 256 bytes. Every block is shuffled by the low four bits, and the higher ones choose.
template <int size>
HWY_INLINE Vector look_up(const std::uint8_t* table, Vector indices) {
  // A shuffle gives zero where the top bit is set, so that bit chooses for free.
  const Vector low = indices & Set(bytes, size == 256 ? 0x8F : 0x0F);
  const Vector high = low ^ Set(bytes, 0x80);
  const auto pick = [&](int number) HWY_ATTR {
    const Vector found = TableLookupBytesOr0(LoadDup128(bytes, table + number * block), low);
    if constexpr (size == 128) return found;
    return found | TableLookupBytesOr0(LoadDup128(bytes, table + 128 + number * block), high);
  };
  const Vector bit_6 = indices + indices;
  const Vector bit_5 = bit_6 + bit_6;
  const Vector bit_4 = bit_5 + bit_5;
  return choose(bit_6, choose(bit_5, choose(bit_4, pick(7), pick(6)), choose(bit_4, pick(5), pick(4))),
                choose(bit_5, choose(bit_4, pick(3), pick(2)), choose(bit_4, pick(1), pick(0))));
}

HWY_INLINE Vector lit(Vector texels, const formats::ColourMap* light) {
  return light == nullptr ? texels : look_up<256>(light->data(), texels);
}

// Counts by a fixed step in 32 bits, and gives the top eight, a vector at a time. Word `j` of part `k` counts for lane
// 4j + k, so the top bytes come together without moving between words.
class Counter {
 public:
  HWY_INLINE Counter(std::uint32_t start, std::uint32_t step) : stride_(Set(words, step * lanes)) {
    parts_[0] = Set(words, start) + Iota(words, 0) * Set(words, 4 * step);
    for (int k = 1; k < 4; ++k) parts_[k] = parts_[k - 1] + Set(words, step);
  }

  HWY_INLINE Vector next() {
    const auto tops = [](Words even, Words odd)
                          HWY_ATTR { return OddEven(BitCast(halves, odd), BitCast(halves, hn::ShiftRight<16>(even))); };
    const auto result =
        hn::ShiftRight<8>(tops(parts_[0], parts_[2])) | (tops(parts_[1], parts_[3]) & Set(halves, 0xFF00));
    for (Words& part : parts_) part += stride_;
    return BitCast(bytes, result);
  }

 private:
  std::array<Words, 4> parts_;
  Words stride_;
};

HWY_INLINE Counter rows_of(const Column& column) {
  constexpr int shift = 24 - Column::fraction_bits;
  return {column.position << shift, column.step << shift};
}

// Some of a column's texels, lit and with their repeats written out. Its neighbours on the screen often show the same.
class LitTexels {
 public:
  // From `first` to `last`, which may lie past the mask.
  HWY_INLINE const std::uint8_t* get(const Column& column, int first, int last) {
    if (column.texels != source_ || column.light != light_ || column.mask != mask_ || first < first_ || last >= end_) {
      source_ = column.texels;
      light_ = column.light;
      mask_ = column.mask;
      first_ = first / lanes * lanes;
      for (end_ = first_; end_ <= last; end_ += lanes)
        Store(lit(LoadU(bytes, source_ + (end_ & mask_)), light_), bytes, &texels_[end_ - first_]);
    }
    return &texels_[first - first_];
  }

 private:
  const std::uint8_t* source_ = nullptr;
  const formats::ColourMap* light_ = nullptr;
  int mask_ = 0;
  int first_ = 0;
  int end_ = 0;
  alignas(lanes) std::array<std::uint8_t, scene::max_viewport_side + 4 * lanes> texels_;
};

// For at most a texel to a pixel, so that a block of pixels shows at most a block of texels.
HWY_INLINE void draw_magnified(const Column& column, const std::uint8_t* first_texel) {
  Counter rows = rows_of(column);
  const std::uint64_t step = column.step;
  std::uint64_t position = column.position % (1U << Column::fraction_bits);
  store_all(column.count, column.pixels, [&]() HWY_ATTR {
    const Vector texels = load_blocks(first_texel + (position >> Column::fraction_bits),
                                      first_texel + ((position + block * step) >> Column::fraction_bits));
    position += lanes * step;
    const Vector row = rows.next();
    return TableLookupBytes(texels, row - TableLookupBytes(row, Zero(bytes)));
  });
}

// For any step, among the first 128 texels.
HWY_INLINE void draw_minified(const Column& column) {
  Counter rows = rows_of(column);
  const std::uint8_t* texels = column.texels;
  const formats::ColourMap* light = column.light;
  store_all(column.count, column.pixels, [&]() HWY_ATTR { return lit(look_up<128>(texels, rows.next()), light); });
}

HWY_INLINE void draw_column(const Column& column, LitTexels& lit_texels) {
  constexpr int shortest_worthwhile = 8;
  if (column.count < shortest_worthwhile) return plain::draw_column(column);
  const std::uint64_t start = column.position & ((std::uint64_t{column.mask + 1U} << Column::fraction_bits) - 1);
  const std::uint64_t first = start >> Column::fraction_bits;
  const std::uint64_t last = (start + (column.count - 1) * std::uint64_t{column.step}) >> Column::fraction_bits;
  const bool needs_clamping = column.last < column.mask && last > column.last;
  if (needs_clamping) return plain::draw_column(column);
  if (column.step <= 1U << Column::fraction_bits)
    return draw_magnified(column, lit_texels.get(column, static_cast<int>(first), static_cast<int>(last)));
  if (column.mask == 127 || last < 128) return draw_minified(column);
  plain::draw_column(column);
}

void draw_columns(std::span<const Column> columns, std::ptrdiff_t stride) {
  LitTexels lit_texels;
  for (const Column& column : columns) {
    draw_column(column, lit_texels);
    for (int copy = 1; copy < column.width; ++copy) {
      const std::uint8_t* from = column.pixels;
      store_all(column.count, column.pixels + copy * stride,
                [&]() HWY_ATTR { return LoadU(bytes, std::exchange(from, from + lanes)); });
    }
  }
}

// Vectors work out where the texels are, and plain loads fetch them.
void draw_span(const Span& span) {
  auto [pixels, texels, light, line, count] = span;
  constexpr int batch = lanes / 2;
  const auto evens = Iota(words, 0) + Iota(words, 0);
  Words u = Set(words, line.u) + evens * Set(words, line.u_step);
  Words v = Set(words, line.v) + evens * Set(words, line.v_step);
  const auto tops = [](Words even, std::uint32_t step) HWY_ATTR {
    const Words odd = even + Set(words, step);
    return hn::ShiftRight<10>(OddEven(BitCast(halves, odd), BitCast(halves, hn::ShiftRight<16>(even))));
  };
  alignas(lanes) std::array<std::uint16_t, batch> offsets;
  for (;; count -= batch, pixels += batch) {
    Store(hn::ShiftLeft<6>(tops(v, line.v_step)) | tops(u, line.u_step), halves, offsets.data());
    const volatile std::uint16_t* offset = offsets.data();
    if (count <= batch) {
      for (int i = 0; i < count; ++i) pixels[i] = (*light)[texels[offset[i]]];
      return;
    }
#pragma GCC unroll 16
    for (int i = 0; i < batch; ++i) pixels[i] = (*light)[texels[offset[i]]];
    u += Set(words, line.u_step * batch);
    v += Set(words, line.v_step * batch);
  }
}

// Turns `lanes` lines of 16 pixels into 16 lines. Each round of interleaving moves one bit from line to lane.
HWY_INLINE void transpose_tile(Lines<const std::uint8_t> from, Lines<std::uint8_t> to) {
  std::array<Vector, block> lines;
#pragma GCC unroll 16
  for (int i = 0; i < block; ++i) lines[i] = load_blocks(from[i], from[i + lanes - block]);
#pragma GCC unroll 4
  for (int round = 0; round < 4; ++round) {
    const std::array<Vector, block> old = lines;
#pragma GCC unroll 8
    for (int i = 0; i < block / 2; ++i) {
      lines[2 * i] = InterleaveLower(bytes, old[i], old[i + block / 2]);
      lines[2 * i + 1] = InterleaveUpper(bytes, old[i], old[i + block / 2]);
    }
  }
#pragma GCC unroll 16
  for (int i = 0; i < block; ++i) StoreU(lines[i], bytes, to[i]);
}

// The last tile in each direction steps back to overlap its neighbour.
void transpose(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length) {
  if (count < lanes || length < block) return plain::transpose(from, to, count, length);
  for (int next_along = 0; next_along < length; next_along += block) {
    const int along = std::min(next_along, length - block);
    for (int next_line = 0; next_line < count; next_line += lanes) {
      const int line = std::min(next_line, count - lanes);
      transpose_tile(from.from(line, along), to.from(along, line));
    }
  }
}

const Kernels kernels{hwy::TargetName(HWY_TARGET), draw_columns, draw_span, transpose};

}  // namespace
}  // namespace mesquite::render::software::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace mesquite::render::software {

std::vector<const Kernels*> supported_kernels() {
  const std::array<std::pair<std::int64_t, const Kernels*>, 3> compiled{{{HWY_AVX2, HWY_CHOOSE_AVX2(kernels)},
                                                                         {HWY_SSE4, HWY_CHOOSE_SSE4(kernels)},
                                                                         {HWY_NEON, HWY_CHOOSE_NEON(kernels)}}};
  std::vector<const Kernels*> supported;
  for (const auto& [target, kernels] : compiled)
    if (kernels != nullptr && (hwy::SupportedTargets() & target) != 0) supported.push_back(kernels);
  supported.push_back(&plain_kernels);
  return supported;
}

}  // namespace mesquite::render::software
#endif
