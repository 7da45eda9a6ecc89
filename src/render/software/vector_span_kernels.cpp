// Spans across flats, in SIMD. Highway includes this file again for each instruction set.
#include <algorithm>
#include <array>

#include "render/software/kernels.hpp"
#include "render/software/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/software/vector_span_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_AVX3_DL || HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSE4 || HWY_TARGET == HWY_NEON
#include "render/software/vector_bytes.hpp"

HWY_BEFORE_NAMESPACE();
namespace mesquite::render::software::HWY_NAMESPACE {
namespace {

constexpr std::uint32_t one_texel = 1 << FlatLine::fraction_bits;

// One of a flat's coordinates, along a span that moves at most a texel for each pixel.
class FlatAxis {
 public:
  HWY_INLINE FlatAxis(std::uint32_t start, std::uint32_t step)
      : counter_(start, step),
        least_lane_(Set(bytes, is_backwards(step) ? block - 1 : 0)),
        least_(is_backwards(step) ? start + (block - 1) * step : start),
        block_step_(block * step) {}

  // The least texel that each block of the next vector reaches.
  HWY_INLINE std::size_t least(int block_number) const {
    return (least_ + block_number * block_step_) >> FlatLine::fraction_bits;
  }

  // Four times each lane's texel, counted from there.
  HWY_INLINE auto next() {
    least_ += lanes / block * block_step_;
    const Vector texels = counter_.next() & Set(bytes, 0xFC);
    return BitCast(halves, texels - TableLookupBytes(texels, least_lane_));
  }

 private:
  static bool is_backwards(std::uint32_t step) { return static_cast<std::int32_t>(step) < 0; }

  Counter counter_;
  Vector least_lane_;
  std::uint32_t least_;
  std::uint32_t block_step_;
};

// A block of pixels crosses at most 16 texels of each of a few lines of `texels`, and shuffles each line in turn.
HWY_INLINE void draw_magnified(const Span& span, const std::uint8_t* texels, FlatAxis along, FlatAxis across,
                               std::uint32_t drift) {
  constexpr std::size_t stride = scene::FlatTexture::stride;
  const std::size_t lines = 1 + (((block - 1) * drift + one_texel - 1) >> FlatLine::fraction_bits);
  const formats::ColourMap* light = span.light;
  const int colour_count = span.flat->shades.colour_count;
  store_all(span.count, span.pixels, [&]() MESQUITE_VECTOR_LAMBDA {
    const std::uint8_t* first = texels + across.least(0) * stride + along.least(0);
    const std::uint8_t* second = texels + across.least(1) * stride + along.least(1);
    // The line is in the high four bits. Adding 0x70 sets the top bit, and so gives zero, unless they are clear.
    Vector place = BitCast(bytes, hn::ShiftLeft<2>(across.next()) | hn::ShiftRight<2>(along.next()));
    Vector found = Zero(bytes);
    std::size_t offset = 0;
    do {
      const Vector wanted = SaturatedAdd(place, Set(bytes, 0x70));
      found |= TableLookupBytesOr0(load_blocks(first + offset, second + offset),
                                   HWY_ARCH_X86 ? wanted : wanted & Set(bytes, 0x8F));
      place -= Set(bytes, block);
      offset += stride;
    } while (offset < lines * stride);
    return lit(found, light, colour_count);
  });
}

// Vectors work out where the texels are, and plain loads fetch them.
HWY_INLINE void draw_minified(const Span& span) {
  auto [pixels, flat, light, line, count] = span;
  const std::uint8_t* texels = flat->by_rows.data();
  constexpr int batch = lanes / 2;
  const auto evens = Iota(words, 0) + Iota(words, 0);
  Words u = Set(words, line.u) + evens * Set(words, line.u_step);
  Words v = Set(words, line.v) + evens * Set(words, line.v_step);
  const auto tops = [](Words even, std::uint32_t step) MESQUITE_VECTOR_LAMBDA {
    const Words odd = even + Set(words, step);
    return hn::ShiftRight<10>(OddEven(BitCast(halves, odd), BitCast(halves, hn::ShiftRight<16>(even))));
  };
  alignas(lanes) std::array<std::uint16_t, batch> offsets;
  for (;; count -= batch, pixels += batch) {
    Store(tops(v, line.v_step) * Set(halves, scene::FlatTexture::stride) + tops(u, line.u_step), halves,
          offsets.data());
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

HWY_INLINE void draw_span(const Span& span) {
  const auto [u, v, u_step, v_step] = span.line;
  const std::uint32_t u_speed = std::min(u_step, 0U - u_step);
  const std::uint32_t v_speed = std::min(v_step, 0U - v_step);
  if (span.count < block || std::max(u_speed, v_speed) > one_texel) return draw_minified(span);
  const bool by_rows = u_speed >= v_speed;
  draw_magnified(span, (by_rows ? span.flat->by_rows : span.flat->by_columns).data(),
                 {by_rows ? u : v, by_rows ? u_step : v_step}, {by_rows ? v : u, by_rows ? v_step : u_step},
                 std::min(u_speed, v_speed));
}

}  // namespace

void draw_spans(std::span<const Span> spans) {
  for (const Span& span : spans) draw_span(span);
}

}  // namespace mesquite::render::software::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
