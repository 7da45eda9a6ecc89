// Reads and filters a block's texels. It has no guard, since it is included again for each instruction set, and it
// follows vector_colours.hpp.
#include <array>
#include <cstdint>

#include <hwy/highway.h>

#include "render/software/shaded/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace mesquite::render::software::shaded::HWY_NAMESPACE {

// A group of four lanes from each of the cells that every fourth number leads to. Gathers are slower than this.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_squares(Tag tag, const Argb* texels, const std::uint32_t* cells) {
  if constexpr (hn::MaxLanes(Tag{}) == 4) {
    return LoadU(tag, texels + std::size_t{2} * *cells);
  } else {
    const hn::Half<Tag> half;
    return Combine(tag, load_squares(half, texels, cells + hn::MaxLanes(half)), load_squares(half, texels, cells));
  }
}

// Where a block's pixels fall on one level of a sheet.
struct Taps {
  alignas(64) std::array<std::uint32_t, block_pixels> cells;
  std::array<Halves, parts> across;
  std::array<Halves, parts> down;

  template <bool is_sharp>
  HWY_INLINE void aim(const Sheet::Level& level, std::size_t part, Floats s, Floats t) {
    const Floats x = s * all(level.width) + all(integer_bias + 128);
    const Floats y = t * all(level.height) + all(integer_bias + 128);
    const auto texel_of = [](Floats position)
                              MESQUITE_VECTOR_LAMBDA { return BitCast(words, rearranged<0x8080'0201>(position)); };
    const auto fraction_of = [](Floats position) MESQUITE_VECTOR_LAMBDA {
      const Halves high = rearranged<0x0080'0080>(position);
      return BitCast(halves, hn::ShiftRight<1>(BitCast(unsigned_halves, is_sharp ? hn::ShiftRight<15>(high) : high)));
    };
    Store(texel_of(y) * Set(words, level.pitch) + (texel_of(x) + Set(words, level.first_cell)), words,
          cells.data() + part * lanes);
    across[part] = fraction_of(x);
    down[part] = fraction_of(y);
  }

  HWY_INLINE bool is_within_a_cell() const {
    Words differences = Zero(words);
    for (std::size_t part = 0; part < parts; ++part)
      differences = differences | (Load(words, &cells[part * lanes]) ^ Set(words, cells[0]));
    return AllTrue(words, differences == Zero(words));
  }

  HWY_INLINE Colours read_one_cell(const Argb* texels, std::size_t part) const {
    const Argb* const square = texels + std::size_t{2} * cells[0];
    return mixed(mixed(unpacked(square[0]), unpacked(square[1]), down[part]),
                 mixed(unpacked(square[2]), unpacked(square[3]), down[part]), across[part]);
  }

  HWY_INLINE Colours read(const Argb* texels, std::size_t part) const {
    constexpr hn::Repartition<std::uint64_t, decltype(words)> pairs;
    const auto squares = [&](std::size_t lane) MESQUITE_VECTOR_LAMBDA {
      return load_squares(words, texels, &cells[part * lanes + lane]);
    };
    const std::array loaded{squares(0), squares(1), squares(2), squares(3)};
    const auto column_of = [&](Words early, Words late) MESQUITE_VECTOR_LAMBDA {
      const Words upper = BitCast(words, InterleaveLower(pairs, BitCast(pairs, early), BitCast(pairs, late)));
      const Words lower = BitCast(words, InterleaveUpper(pairs, BitCast(pairs, early), BitCast(pairs, late)));
      return mixed(unpacked(upper), unpacked(lower), down[part]);
    };
    return mixed(column_of(InterleaveLower(words, loaded[0], loaded[1]), InterleaveLower(words, loaded[2], loaded[3])),
                 column_of(InterleaveUpper(words, loaded[0], loaded[1]), InterleaveUpper(words, loaded[2], loaded[3])),
                 across[part]);
  }
};

}  // namespace mesquite::render::software::shaded::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
