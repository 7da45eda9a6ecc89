// Vectors of pixels, and reading tables with them. It has no guard, since it is included again for each instruction
// set.
//
// No kernel uses a gather, which microcode makes slower than plain loads on many processors. They read tables with
// byte shuffles instead, which pick from 16 bytes for each block of 16 lanes.
#include <algorithm>
#include <array>
#include <bit>

#include <hwy/highway.h>

#include "render/software/kernels.hpp"
#include "render/software/vector_loads.hpp"

HWY_BEFORE_NAMESPACE();
namespace mesquite::render::software::HWY_NAMESPACE {
inline namespace pixel_vectors {

namespace hn = hwy::HWY_NAMESPACE;

// Few columns are long enough to fill wider vectors.
constexpr hn::CappedTag<std::uint8_t, vector_slack> bytes;
constexpr hn::Repartition<std::int8_t, decltype(bytes)> signed_bytes;
constexpr hn::Repartition<std::uint16_t, decltype(bytes)> halves;
constexpr hn::Repartition<std::uint32_t, decltype(bytes)> words;
using Vector = hn::Vec<decltype(bytes)>;
using Words = hn::Vec<decltype(words)>;

constexpr int block = 16;
constexpr int lanes = hn::MaxLanes(bytes);

// Stores only the first `count` lanes if there are more.
HWY_INLINE void store_up_to(int count, Vector pixels, std::uint8_t* to) {
#if HWY_TARGET == HWY_AVX3_DL
  BlendedStore(pixels, FirstN(bytes, std::min(count, lanes)), bytes, to);
#else
  const auto wanted = Set(signed_bytes, static_cast<std::int8_t>(std::min(count, lanes)));
  StoreU(IfThenElse(RebindMask(bytes, Iota(signed_bytes, 0) < wanted), pixels, LoadU(bytes, to)), bytes, to);
#endif
}

// Stores `count` pixels, taking a vector at a time from `next`.
HWY_INLINE void store_all(int count, std::uint8_t* to, auto next) {
  for (; count > lanes; count -= lanes, to += lanes) StoreU(next(), bytes, to);
  store_up_to(count, next(), to);
}

// Chooses by the top bit of each lane.
HWY_INLINE Vector choose(Vector choice, Vector if_set, Vector if_clear) {
  const auto as_signed = [](Vector vector) MESQUITE_VECTOR_LAMBDA { return BitCast(signed_bytes, vector); };
  return BitCast(bytes, IfNegativeThenElse(as_signed(choice), as_signed(if_set), as_signed(if_clear)));
}

// Reads a table of a power of two bytes. A block is shuffled by the low four bits, and higher bits choose among blocks.
template <int size>
HWY_INLINE Vector look_up(const std::uint8_t* table, Vector indices) {
#if HWY_TARGET == HWY_AVX3_DL
  if constexpr (size == 32) {
    return Vector{_mm256_permutexvar_epi8(indices.raw, LoadU(bytes, table).raw)};
  } else if constexpr (size == 64) {
    return Vector{_mm256_permutex2var_epi8(LoadU(bytes, table).raw, indices.raw, LoadU(bytes, table + 32).raw)};
  } else {
    return IfThenElse(TestBit(indices, Set(bytes, size / 2)), look_up<size / 2>(table + size / 2, indices),
                      look_up<size / 2>(table, indices));
  }
#else
  if constexpr (size == block) {
    // x86 ignores bits 4 to 6 by itself.
    return TableLookupBytesOr0(LoadDup128(bytes, table), HWY_ARCH_X86 ? indices : indices & Set(bytes, 0x8F));
  } else if constexpr (size == 256) {
    // A shuffle gives zero where the top bit is set, so that bit chooses for free.
    return look_up<128>(table, indices) | look_up<128>(table + 128, indices ^ Set(bytes, 0x80));
  } else {
    const auto choice = hn::ShiftLeft<std::countr_zero(256U / size)>(BitCast(halves, indices));
    return choose(BitCast(bytes, choice), look_up<size / 2>(table + size / 2, indices),
                  look_up<size / 2>(table, indices));
  }
#endif
}

HWY_INLINE Vector lit(Vector texels, const formats::ColourMap* light, int colour_count) {
  if (colour_count <= 32) return look_up<32>(light->data(), texels);
  if (colour_count <= 64) return look_up<64>(light->data(), texels);
  if (colour_count <= 128) return look_up<128>(light->data(), texels);
  return look_up<256>(light->data(), texels);
}

// Counts by a fixed step in 32 bits, and gives the top eight, a vector at a time. Word `j` of part `k` counts for lane
// 4j + k, so the top bytes come together without moving between words.
class Counter {
 public:
  HWY_INLINE Counter(std::uint32_t start, std::uint32_t step) : stride_(Set(words, step * lanes)) {
    parts_[0] = Set(words, start) + Iota(words, 0) * Set(words, 4 * step);
#pragma GCC unroll 3
    for (int k = 1; k < 4; ++k) parts_[k] = parts_[k - 1] + Set(words, step);
  }

  HWY_INLINE Vector next() {
    const auto tops = [](Words even, Words odd)
                          HWY_ATTR { return OddEven(BitCast(halves, odd), BitCast(halves, hn::ShiftRight<16>(even))); };
    const auto result =
        hn::ShiftRight<8>(tops(parts_[0], parts_[2])) | (tops(parts_[1], parts_[3]) & Set(halves, 0xFF00));
#pragma GCC unroll 4  // Otherwise the parts live in memory.
    for (Words& part : parts_) part += stride_;
    return BitCast(bytes, result);
  }

 private:
  std::array<Words, 4> parts_;
  Words stride_;
};

}  // namespace pixel_vectors
}  // namespace mesquite::render::software::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
