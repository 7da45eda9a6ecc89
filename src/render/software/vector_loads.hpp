// Vectors that are loaded from several places. It has no guard, since it is included again for each instruction set.
#include <cstdint>

#include <hwy/highway.h>

#include "render/software/kernels.hpp"
#include "render/software/vector_targets.hpp"

HWY_BEFORE_NAMESPACE();
namespace mesquite::render::software::HWY_NAMESPACE {

// Of 16 bytes each. With one block to a vector, `second` is not read.
HWY_INLINE auto load_blocks(const std::uint8_t* first, [[maybe_unused]] const std::uint8_t* second) {
  const hwy::HWY_NAMESPACE::CappedTag<std::uint8_t, vector_slack> whole;
#if HWY_TARGET == HWY_AVX3_DL || HWY_TARGET == HWY_AVX2
  const hwy::HWY_NAMESPACE::Half<decltype(whole)> one_block;
  return Combine(whole, LoadU(one_block, second), LoadU(one_block, first));
#else
  return LoadU(whole, first);
#endif
}

// Of four lanes or eight. Broadcasts from memory and blends are quicker than inserts, or a gather on many processors.
template <class Tag>
HWY_INLINE auto from_each_lane(Tag words, auto load) {
  const hwy::HWY_NAMESPACE::Repartition<std::uint64_t, Tag> pairs;
  const auto two_from = [&](int lane) MESQUITE_VECTOR_LAMBDA {
    return BitCast(pairs, OddEven(Set(words, load(lane + 1)), Set(words, load(lane))));
  };
  const auto four_from = [&](int lane) MESQUITE_VECTOR_LAMBDA {
    return BitCast(words, OddEven(two_from(lane + 2), two_from(lane)));
  };
  if constexpr (hwy::HWY_NAMESPACE::MaxLanes(Tag()) == 8) {
    return ConcatUpperLower(words, four_from(4), four_from(0));
  } else {
    return four_from(0);
  }
}

}  // namespace mesquite::render::software::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
