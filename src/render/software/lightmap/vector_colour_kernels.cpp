// The colour kernels in SIMD. Highway includes this file again for each instruction set.
#include <array>
#include <cstring>

#include "render/software/lightmap/colour_kernels.hpp"
#include "render/software/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/software/lightmap/vector_colour_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_AVX3_DL || HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSE4 || HWY_TARGET == HWY_NEON
#include "render/software/lightmap/vector_places.hpp"
#include "render/software/vector_loads.hpp"

HWY_BEFORE_NAMESPACE();
namespace mesquite::render::software::HWY_NAMESPACE {
namespace {

using Kind = Coat::Kind;

constexpr hn::Repartition<std::uint16_t, decltype(floats)> halves;
using Halves = hn::Vec<decltype(halves)>;

// Channels with room to be multiplied.
struct Channels {
  Halves blue_and_red;
  Halves green_and_alpha;
};

HWY_INLINE Channels channels_of(Words colours) {
  return {BitCast(halves, colours) & Set(halves, 0xFF), hn::ShiftRight<8>(BitCast(halves, colours))};
}

// `change` is given half of the channels of each.
HWY_INLINE Words for_each_channel(Words first, Words second, auto change) {
  const Channels a = channels_of(first);
  const Channels b = channels_of(second);
  return BitCast(
      words, change(a.blue_and_red, b.blue_and_red) | hn::ShiftLeft<8>(change(a.green_and_alpha, b.green_and_alpha)));
}

HWY_INLINE Words load_each(Words offsets, auto load) {
  alignas(vector_slack) std::array<std::uint32_t, lanes> stored;
  Store(offsets, words, stored.data());
  // Or else the compiler takes the vector apart, which is slower than loading its lanes.
  const volatile std::uint32_t* offset = stored.data();
  return from_each_lane(words, [&](int lane) MESQUITE_VECTOR_LAMBDA { return load(offset[lane]); });
}

HWY_INLINE Words colours_at(const Sheet& sheet, Words offsets) {
  return load_each(offsets, [&](std::size_t offset) MESQUITE_VECTOR_LAMBDA {
    Rgb colour = 0;
    std::memcpy(&colour, sheet.texels + offset * sizeof colour, sizeof colour);
    return colour;
  });
}

HWY_INLINE Words texels_at(const Sheet& sheet, const Coat& coat, Words offsets) {
  return load_each(offsets,
                   [&](std::size_t offset) MESQUITE_VECTOR_LAMBDA { return (*coat.palette)[sheet.texels[offset]]; });
}

HWY_INLINE Words shaded(Words texels, Rgb hue, Floats light) {
  const Words level = place_of(light, 2 * normal_shade) - Set(words, rounder_bits);
  const Halves levels = BitCast(halves, level | hn::ShiftLeft<16>(level));
  const Words lit =
      for_each_channel(texels, Set(words, hue & ~black), [&](Halves own, Halves share) MESQUITE_VECTOR_LAMBDA {
        return Min(MulHigh(hn::ShiftLeft<2>(own), MulHigh(levels, share * Set(halves, 257))), Set(halves, 255));
      });
  return lit | (texels & Set(words, black));
}

HWY_INLINE Words sky_offset(const Sheet& sheet, Floats x, Floats y, Floats z) {
  const auto if_negative = [](Floats test, Floats yes, Floats no)
                               MESQUITE_VECTOR_LAMBDA { return IfThenElse(test < all(0), yes, no); };
  const auto is_y = Abs(y) > Abs(x);
  const Floats level = IfThenElse(is_y, Abs(y), Abs(x));
  const auto is_z = Abs(z) > level;
  const auto choose = [&](Floats for_x, Floats for_y, Floats for_z)
                          MESQUITE_VECTOR_LAMBDA { return IfThenElse(is_z, for_z, IfThenElse(is_y, for_y, for_x)); };
  const Floats side = choose(all(0), all(2), all(4)) + if_negative(choose(x, y, z), all(1), all(0));
  const Floats right = choose(if_negative(x, y, Neg(y)), if_negative(y, Neg(x), x), Neg(y));
  const Floats down = IfThenElse(is_z, if_negative(z, Neg(x), x), Neg(z));
  const float half = static_cast<float>(sheet.width) / 2;
  const Floats scale = all(half) / IfThenElse(is_z, Abs(z), level);
  return BitCast(words, ConvertTo(integers, side)) * Set(words, sheet.width * sheet.height) +
         clamped_offset(sheet, right * scale + all(half - 0.5F), down * scale + all(half - 0.5F));
}

using Ramps = std::array<Ramp, 4>;

HWY_INLINE Ramps ramps_along(const Mapping& mapping, const Run& run) {
  return {mapping.nearness.along(run), mapping.s.along(run), mapping.t.along(run), mapping.light.along(run)};
}

template <Kind kind>
HWY_INLINE Words colours_of(const Sheet& sheet, const Coat& coat, const Ramps& ramps, Floats pixel) {
  const Point point{at(ramps[0], pixel), at(ramps[1], pixel), at(ramps[2], pixel), at(ramps[3], pixel)};
  const Floats depth = all(1) / point.nearness;
  const Floats s = point.s * depth;
  const Floats t = point.t * depth;
  switch (kind) {
    case Kind::Surface: return colours_at(sheet, clamped_offset(sheet, s, t));
    case Kind::Clamped: return texels_at(sheet, coat, clamped_offset(sheet, s, t));
    case Kind::Shaded:
      return shaded(texels_at(sheet, coat, clamped_offset(sheet, s, t)), coat.colour, point.light * depth);
    case Kind::Rippling: return texels_at(sheet, coat, rippled_offset(sheet, s, t));
    case Kind::Sky: return colours_at(sheet, sky_offset(sheet, point.s, point.t, point.light));
    case Kind::Flat: break;
  }
  return Set(words, coat.colour);
}

// These take copies, which no store to a pixel can change.
template <Kind kind>
struct Painter {
  static void paint(Sheet sheet, Coat coat, const Mapping& mapping, Runs runs, Lines<Rgb> pixels) {
    for (const Run run : runs) {
      const Ramps ramps = ramps_along(mapping, run);
      Rgb* const line = pixels[run.line];
      const Words beyond = LoadU(words, line + run.end);
      Floats pixel = lane_numbers();
      for (std::ptrdiff_t x = run.first; x < run.end; x += lanes, pixel += all(lanes))
        StoreU(colours_of<kind>(sheet, coat, ramps, pixel), words, line + x);
      StoreU(beyond, words, line + run.end);
    }
  }

  static void paint_nearer(Sheet sheet, Coat coat, const Mapping& mapping, const Gradient& nearness, Runs runs,
                           Lines<Rgb> pixels, Lines<float> depths) {
    const auto mix = [&](Halves own, Halves under) MESQUITE_VECTOR_LAMBDA {
      return hn::ShiftRight<8>(own * Set(halves, coat.opacity) + under * Set(halves, opaque - coat.opacity));
    };
    for (const Run run : runs) {
      const Ramps ramps = ramps_along(mapping, run);
      const Ramp ramp = nearness.along(run);
      const Floats count = all(static_cast<float>(run.end - run.first));
      Floats pixel = lane_numbers();
      for (std::ptrdiff_t x = run.first; x < run.end; x += lanes, pixel += all(lanes)) {
        const Floats own = at(ramp, pixel);
        const Floats old = LoadU(floats, depths[run.line] + x);
        const auto is_nearer = And(own > old, pixel < count);
        if (AllFalse(floats, is_nearer)) continue;
        Words colours = colours_of<kind>(sheet, coat, ramps, pixel);
        const auto shows = AndNot(colours == Zero(words), RebindMask(words, is_nearer));
        const Words under = LoadU(words, pixels[run.line] + x);
        if (coat.opacity == opaque) {
          StoreU(IfThenElse(RebindMask(floats, shows), own, old), floats, depths[run.line] + x);
        } else {
          colours = for_each_channel(colours, under, mix);
        }
        StoreU(IfThenElse(shows, colours | Set(words, black), under), words, pixels[run.line] + x);
      }
    }
  }
};

// Most pixels are these. Their offsets go into the line first, so that fetching never waits for a division.
void paint_surface(Sheet sheet, const Mapping& mapping, Runs runs, Lines<Rgb> pixels) {
  for (const Run run : runs) {
    const Ramps ramps = ramps_along(mapping, run);
    Rgb* const line = pixels[run.line];
    const Words beyond = LoadU(words, line + run.end);
    Floats pixel = lane_numbers();
    for (std::ptrdiff_t x = run.first; x < run.end; x += lanes, pixel += all(lanes)) {
      const Floats depth = all(1) / at(ramps[0], pixel);
      StoreU(clamped_offset(sheet, at(ramps[1], pixel) * depth, at(ramps[2], pixel) * depth), words, line + x);
    }
    for (std::ptrdiff_t x = run.first; x < run.end; x += lanes) {
      const auto colour_of = [&](int lane) MESQUITE_VECTOR_LAMBDA {
        std::uint64_t two = 0;
        std::memcpy(&two, line + x + lane / 2 * 2, sizeof two);
        Rgb colour = 0;
        std::memcpy(&colour, sheet.texels + (two >> lane % 2 * 32 & 0xFFFF'FFFF) * sizeof colour, sizeof colour);
        return colour;
      };
      StoreU(from_each_lane(words, colour_of), words, line + x);
    }
    StoreU(beyond, words, line + run.end);
  }
}

void with_painter(Kind kind, auto use) {
  switch (kind) {
    case Kind::Surface: return use(Painter<Kind::Surface>{});
    case Kind::Clamped: return use(Painter<Kind::Clamped>{});
    case Kind::Shaded: return use(Painter<Kind::Shaded>{});
    case Kind::Rippling: return use(Painter<Kind::Rippling>{});
    case Kind::Sky: return use(Painter<Kind::Sky>{});
    case Kind::Flat: return use(Painter<Kind::Flat>{});
  }
}

void paint(const Sheet& sheet, const Coat& coat, const Mapping& mapping, Runs runs, Lines<Rgb> pixels) {
  if (coat.kind == Kind::Surface) return paint_surface(sheet, mapping, runs, pixels);
  with_painter(coat.kind, [&](auto painter) { decltype(painter)::paint(sheet, coat, mapping, runs, pixels); });
}

void paint_nearer(const Sheet& sheet, const Coat& coat, const Mapping& mapping, const Gradient& nearness, Runs runs,
                  Lines<Rgb> pixels, Lines<float> depths) {
  with_painter(coat.kind, [&](auto painter) {
    decltype(painter)::paint_nearer(sheet, coat, mapping, nearness, runs, pixels, depths);
  });
}

void light_row(const LitRow& row) {
  constexpr hn::RebindToSigned<decltype(halves)> signed_halves;
  constexpr hn::Rebind<std::uint8_t, decltype(halves)> channels;
  const auto [light, light_steps, texels, lit, count] = row;
  for (std::ptrdiff_t i = 0; i < count; i += static_cast<std::ptrdiff_t>(hn::MaxLanes(halves))) {
    const Halves level = LoadU(halves, light + i);
    StoreU(level + LoadU(halves, light_steps + i), halves, light + i);
    const Halves own = PromoteTo(halves, LoadU(channels, texels + i));
    StoreU(DemoteTo(channels, BitCast(signed_halves, MulHigh(own + own, level))), channels, lit + i);
  }
}

void grade(const Grade& shared, std::span<Rgb> pixels) {
  const Grade grade = shared;
  const auto tint = [&](Halves own, Halves added)
                        MESQUITE_VECTOR_LAMBDA { return hn::ShiftRight<8>(own * Set(halves, grade.kept)) + added; };
  const auto scale = [](Halves rise, Halves part) MESQUITE_VECTOR_LAMBDA { return hn::ShiftRight<4>(rise * part); };
  const auto look_up = [](const std::array<std::uint8_t, 16>& table, Words places) MESQUITE_VECTOR_LAMBDA {
    return BitCast(words, TableLookupBytes(LoadDup128(all_bytes, table.data()), BitCast(all_bytes, places)));
  };
  const Words low_bits = Set(words, 0x0F0F'0F0F);
  for (std::size_t i = 0; i < pixels.size(); i += lanes) {
    Words colours = for_each_channel(LoadU(words, pixels.data() + i), Set(words, grade.added), tint);
    if (grade.has_curve) {
      const Words stretch = hn::ShiftRight<4>(colours) & low_bits;
      colours =
          look_up(grade.starts, stretch) + for_each_channel(look_up(grade.rises, stretch), colours & low_bits, scale);
    }
    StoreU(colours | Set(words, black), words, pixels.data() + i);
  }
}

void lay_over(ByteSpan indices, const RgbPalette& palette, Rgb* pixels) {
  for (std::size_t i = 0; i < indices.size(); i += lanes) {
    const Words own = PromoteTo(words, LoadU(bytes, indices.data() + i));
    const auto shows = AndNot(own == Set(words, hole), FirstN(words, indices.size() - i));
    if (AllFalse(words, shows)) continue;
    const Words colours = load_each(own, [&](std::size_t index) MESQUITE_VECTOR_LAMBDA { return palette[index]; });
    StoreU(IfThenElse(shows, colours, LoadU(words, pixels + i)), words, pixels + i);
  }
}

}  // namespace

extern const ColourKernels colour_kernels{paint, paint_nearer, light_row, grade, lay_over};

}  // namespace mesquite::render::software::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
