// Colours, a vector of pixels at a time. It has no guard, since it is included again for each instruction set.
#include <array>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include <hwy/highway.h>

#include "render/software/shaded/detail.hpp"
#include "render/software/shaded/kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace mesquite::render::software::shaded::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, block_pixels> floats;
constexpr hn::RebindToUnsigned<decltype(floats)> words;
constexpr hn::RebindToSigned<decltype(floats)> integers;
constexpr hn::Repartition<std::int16_t, decltype(floats)> halves;
constexpr hn::RebindToUnsigned<decltype(halves)> unsigned_halves;
constexpr hn::Repartition<std::uint8_t, decltype(floats)> bytes;
using Floats = hn::Vec<decltype(floats)>;
using Words = hn::Vec<decltype(words)>;
using Halves = hn::Vec<decltype(halves)>;
using Choice = hn::Mask<decltype(words)>;

constexpr std::size_t lanes = hn::MaxLanes(floats);
// A block is so many vectors.
constexpr std::size_t parts = block_pixels / lanes;

HWY_INLINE Floats all(float value) { return Set(floats, value); }
// Where a lane is NaN, Max gives the zero.
HWY_INLINE Floats unit(Floats value) { return Min(Max(value, Zero(floats)), all(1)); }

// Each word is made of those of its own bytes, with zero for any that is marked.
template <std::uint32_t pattern>
HWY_INLINE Halves rearranged(auto vector) {
  constexpr std::uint32_t next = 0x0404'0404;
  alignas(16) static constexpr std::array<std::uint32_t, 4> from{pattern, pattern + next, pattern + 2 * next,
                                                                 pattern + 3 * next};
  return BitCast(halves, TableLookupBytesOr0(BitCast(bytes, vector), BitCast(bytes, LoadDup128(words, from.data()))));
}

HWY_INLINE Halves low_half_twice(auto vector) { return rearranged<0x0100'0100>(vector); }
HWY_INLINE Halves high_half_twice(auto vector) { return rearranged<0x0302'0302>(vector); }
HWY_INLINE Halves part_of(Floats value) { return low_half_twice(unit(value) * all(whole_part) + all(integer_bias)); }

// Channels with room to be multiplied.
struct Colours {
  Colours() = default;
  HWY_INLINE Colours(Halves even, Halves odd) : blue_and_red(even), green_and_alpha(odd) {}
  // Left to itself, GCC copies 16 bytes at a time through the stack, and the next load of a vector waits long for them.
  HWY_INLINE Colours(const Colours& other) : Colours(other.blue_and_red, other.green_and_alpha) {}
  HWY_INLINE void set(const Colours& other) {
    blue_and_red = other.blue_and_red;
    green_and_alpha = other.green_and_alpha;
  }

  Halves blue_and_red;
  Halves green_and_alpha;
};

HWY_INLINE Colours unpacked(Words colours) {
  return {BitCast(halves, colours) & Set(halves, 255),
          BitCast(halves, hn::ShiftRight<8>(BitCast(unsigned_halves, colours)))};
}

HWY_INLINE Colours unpacked(Argb colour) { return unpacked(Set(words, colour)); }

HWY_INLINE Words packed(const Colours& colours) {
  return BitCast(words, colours.blue_and_red | hn::ShiftLeft<8>(colours.green_and_alpha));
}

HWY_INLINE Halves times(Halves a, Halves b) {
  return BitCast(halves, MulHigh(BitCast(unsigned_halves, a * b + Set(halves, 128)), Set(unsigned_halves, 257)));
}

HWY_INLINE Colours times(const Colours& a, const Colours& b) {
  return {times(a.blue_and_red, b.blue_and_red), times(a.green_and_alpha, b.green_and_alpha)};
}

HWY_INLINE Colours mixed(const Colours& from, const Colours& to, Halves part) {
  return {from.blue_and_red + MulFixedPoint15(to.blue_and_red - from.blue_and_red, part),
          from.green_and_alpha + MulFixedPoint15(to.green_and_alpha - from.green_and_alpha, part)};
}

HWY_INLINE Colours inverse_of(const Colours& colours) {
  return {colours.blue_and_red ^ Set(halves, 255), colours.green_and_alpha ^ Set(halves, 255)};
}

HWY_INLINE Colours alpha_of(const Colours& colours) {
  const Halves alpha = high_half_twice(colours.green_and_alpha);
  return {alpha, alpha};
}

HWY_INLINE Colours scaled(const Colours& colours, Factor factor, const Colours& own, const Colours& under) {
  switch (factor) {
    case Factor::Zero: return {Zero(halves), Zero(halves)};
    case Factor::One: return colours;
    case Factor::SourceColour: return times(colours, own);
    case Factor::InverseSourceColour: return times(colours, inverse_of(own));
    case Factor::SourceAlpha: return times(colours, alpha_of(own));
    case Factor::InverseSourceAlpha: return times(colours, inverse_of(alpha_of(own)));
    case Factor::ScreenColour: return times(colours, under);
    default: return times(colours, inverse_of(under));
  }
}

HWY_INLINE Colours blended(Blend blend, const Colours& own, const Colours& under) {
  Colours a = scaled(own, blend.source, own, under);
  const Colours b = scaled(under, blend.screen, own, under);
  if (blend.screen == Factor::Zero) return a;
  return {Min(a.blue_and_red + b.blue_and_red, Set(halves, 255)),
          Min(a.green_and_alpha + b.green_and_alpha, Set(halves, 255))};
}

// The usual blends are passed as constants, so that each gets a loop of its own.
HWY_INLINE void with_blend(Blend blend, const auto& use) {
  namespace blends = formats::quake3::blends;
  if (blend == blends::replace) return use(blends::replace);
  if (blend == blends::filter) return use(blends::filter);
  if (blend == blends::add) return use(blends::add);
  if (blend == blends::cover) return use(blends::cover);
  use(blend);
}

// The test is not None.
HWY_INLINE Choice passing(AlphaTest test, const Colours& colours) {
  const Words alpha = hn::ShiftRight<16>(BitCast(words, colours.green_and_alpha));
  const Choice is_low = (alpha & Set(words, test == AlphaTest::AboveZero ? 255 : 128)) == Zero(words);
  return test == AlphaTest::BelowHalf ? is_low : Not(is_low);
}

HWY_INLINE Colours chosen(Choice choice, const Colours& yes, const Colours& no) {
  return {BitCast(halves, IfThenElse(choice, BitCast(words, yes.blue_and_red), BitCast(words, no.blue_and_red))),
          BitCast(halves, IfThenElse(choice, BitCast(words, yes.green_and_alpha), BitCast(words, no.green_and_alpha)))};
}

// Of one part of a block.
HWY_INLINE Choice choice_of(std::uint16_t mask, std::size_t part) {
  alignas(64) static constexpr std::array<std::uint32_t, block_pixels> bits{
      0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000};
  return TestBit(Set(words, mask), Load(words, bits.data() + part * lanes));
}

HWY_INLINE unsigned mask_of(auto choice, std::size_t part) {
  std::array<std::uint8_t, 8> bits;
  StoreMaskBits(words, RebindMask(words, choice), bits.data());
  // Reading more bytes than were written would stall.
  std::conditional_t<(lanes > 8), std::uint16_t, std::uint8_t> mask = 0;
  std::memcpy(&mask, bits.data(), sizeof mask);
  return unsigned{mask} << part * lanes;
}

HWY_INLINE Floats columns_in_block() {
  alignas(16) static constexpr std::array<float, block_side> columns{0, 1, 2, 3};
  return LoadDup128(floats, columns.data());
}

HWY_INLINE Floats rows_in_block(std::size_t part) {
  alignas(64) static constexpr std::array<float, block_pixels> rows{0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
  return Load(floats, rows.data() + part * lanes);
}

HWY_INLINE Floats value_at(const Slope& slope, Floats x, Floats y) {
  return (all(slope.start) + all(slope.down) * y) + all(slope.across) * x;
}

}  // namespace mesquite::render::software::shaded::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
