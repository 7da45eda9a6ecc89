// The colour kernels in SIMD. Highway includes this file again for each instruction set.
#include <array>
#include <bit>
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

// Two numbers come in one load, since loads are what limits it.
HWY_INLINE Words load_each(const std::uint32_t* numbers, auto load) {
  static_assert(std::endian::native == std::endian::little);
  return from_each_lane(words, [&](int lane) MESQUITE_VECTOR_LAMBDA {
    std::uint64_t two = 0;
    std::memcpy(&two, numbers + lane / 2 * 2, sizeof two);
    return load(two >> lane % 2 * 32 & 0xFFFF'FFFF);
  });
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

// A vector of pixels that may show, and is yet to be coloured.
struct Pending {
  alignas(vector_slack) std::array<std::uint32_t, lanes> offsets;
  Floats light;
  Floats nearness;
  Floats is_nearer;
  Rgb* pixels;
  float* depths;
};

// Offsets are worked out for many pixels before any is fetched, so that fetching never waits for a division. The
// functions take copies, which no store to a pixel can change.
template <Kind kind>
struct Painter {
  HWY_INLINE static Words offsets_of(const Sheet& sheet, const Ramps& ramps, Floats pixel) {
    const Floats s = at(ramps[1], pixel);
    const Floats t = at(ramps[2], pixel);
    if (kind == Kind::Flat) return Zero(words);
    if (kind == Kind::Sky) return sky_offset(sheet, s, t, at(ramps[3], pixel));
    const Floats depth = all(1) / at(ramps[0], pixel);
    return kind == Kind::Rippling ? rippled_offset(sheet, s * depth, t * depth)
                                  : clamped_offset(sheet, s * depth, t * depth);
  }

  HWY_INLINE static Floats light_of(const Ramps& ramps, Floats pixel) {
    return kind == Kind::Shaded ? at(ramps[3], pixel) * (all(1) / at(ramps[0], pixel)) : Zero(floats);
  }

  HWY_INLINE static Words colours_of(const Sheet& sheet, const Coat& coat, const std::uint32_t* offsets, Floats light) {
    if (kind == Kind::Flat) return Set(words, coat.colour);
    const Words texels = load_each(offsets, [&](std::size_t offset) MESQUITE_VECTOR_LAMBDA {
      if (kind != Kind::Surface && kind != Kind::Sky) return (*coat.palette)[sheet.texels[offset]];
      Rgb colour = 0;
      std::memcpy(&colour, sheet.texels + offset * sizeof colour, sizeof colour);
      return colour;
    });
    return kind == Kind::Shaded ? shaded(texels, coat.colour, light) : texels;
  }

  // The offsets wait in the line itself.
  static void paint(Sheet sheet, Coat coat, const Mapping& mapping, Runs runs, Lines<Rgb> pixels) {
    for (const Run run : runs) {
      const Ramps ramps = ramps_along(mapping, run);
      Rgb* const line = pixels[run.line];
      const Words beyond = LoadU(words, line + run.end);
      Floats pixel = lane_numbers();
      for (std::ptrdiff_t x = run.first; x < run.end; x += lanes, pixel += all(lanes))
        StoreU(offsets_of(sheet, ramps, pixel), words, line + x);
      pixel = lane_numbers();
      for (std::ptrdiff_t x = run.first; x < run.end; x += lanes, pixel += all(lanes))
        StoreU(colours_of(sheet, coat, line + x, light_of(ramps, pixel)), words, line + x);
      StoreU(beyond, words, line + run.end);
    }
  }

  HWY_NOINLINE static void finish(Sheet sheet, Coat coat, std::span<const Pending> batch) {
    const auto mix = [&](Halves own, Halves under) MESQUITE_VECTOR_LAMBDA {
      return hn::ShiftRight<8>(own * Set(halves, coat.opacity) + under * Set(halves, opaque - coat.opacity));
    };
    for (const Pending& pending : batch) {
      Words colours = colours_of(sheet, coat, pending.offsets.data(), pending.light);
      const auto shows = AndNot(colours == Zero(words), MaskFromVec(BitCast(words, pending.is_nearer)));
      const Words under = LoadU(words, pending.pixels);
      if (coat.opacity == opaque) {
        const Floats old = LoadU(floats, pending.depths);
        StoreU(IfThenElse(RebindMask(floats, shows), pending.nearness, old), floats, pending.depths);
      } else {
        colours = for_each_channel(colours, under, mix);
      }
      StoreU(IfThenElse(shows, colours | Set(words, black), under), words, pending.pixels);
    }
  }

  static void paint_nearer(Sheet sheet, Coat coat, const Mapping& mapping, const Gradient& nearness, Runs runs,
                           Lines<Rgb> pixels, Lines<float> depths) {
    std::array<Pending, 48> batch;
    Pending* next = batch.data();
    for (const Run run : runs) {
      const Ramps ramps = ramps_along(mapping, run);
      const Ramp ramp = nearness.along(run);
      const Floats count = all(static_cast<float>(run.end - run.first));
      Floats pixel = lane_numbers();
      for (std::ptrdiff_t x = run.first; x < run.end; x += lanes, pixel += all(lanes)) {
        const Floats own = at(ramp, pixel);
        const auto is_nearer = And(own > LoadU(floats, depths[run.line] + x), pixel < count);
        if (AllFalse(floats, is_nearer)) continue;
        Store(offsets_of(sheet, ramps, pixel), words, next->offsets.data());
        next->light = light_of(ramps, pixel);
        next->nearness = own;
        next->is_nearer = VecFromMask(floats, is_nearer);
        next->pixels = pixels[run.line] + x;
        next->depths = depths[run.line] + x;
        if (++next != batch.data() + batch.size()) continue;
        finish(sheet, coat, batch);
        next = batch.data();
      }
    }
    finish(sheet, coat, {batch.data(), next});
  }
};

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
    const Words colours =
        from_each_lane(words, [&](int lane) MESQUITE_VECTOR_LAMBDA { return palette[indices.data()[i + lane]]; });
    StoreU(IfThenElse(shows, colours, LoadU(words, pixels + i)), words, pixels + i);
  }
}

}  // namespace

extern const ColourKernels colour_kernels{paint, paint_nearer, light_row, grade, lay_over};

}  // namespace mesquite::render::software::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
