// The run kernels in SIMD. Highway includes this file again for each instruction set.
//
// Vectors work out where the texels are, with a true division for each pixel, and plain loads fetch them.
#include <algorithm>
#include <array>
#include <bit>

#include "render/software/lightmap/run_kernels.hpp"
#include "render/software/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/software/lightmap/vector_run_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_AVX3_DL || HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSE4 || HWY_TARGET == HWY_NEON
HWY_BEFORE_NAMESPACE();
namespace mesquite::render::software::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using namespace lightmap;

constexpr hn::CappedTag<float, vector_slack / sizeof(float)> floats;
constexpr hn::RebindToUnsigned<decltype(floats)> words;
constexpr hn::RebindToSigned<decltype(floats)> integers;
constexpr hn::Rebind<std::uint8_t, decltype(floats)> bytes;
using Floats = hn::Vec<decltype(floats)>;
using Words = hn::Vec<decltype(words)>;

constexpr int lanes = hn::MaxLanes(floats);

HWY_INLINE Floats all(float value) { return Set(floats, value); }
HWY_INLINE Floats at(Ramp ramp, Floats pixel) { return all(ramp.start) + all(ramp.step) * pixel; }
HWY_INLINE Floats fraction(Floats value) { return value - ((value + all(rounder)) - all(rounder)); }

HWY_INLINE Floats wave(Floats turns) {
  const Floats part = fraction(turns);
  return part * (all(8) - all(16) * Abs(part));
}

// Places are left with the rounder's bits added, to be taken off once from a sum of them.
constexpr auto rounder_bits = std::bit_cast<std::uint32_t>(rounder);

HWY_INLINE Words place_of(Floats value, int count) {
  // Where a lane is NaN, Max gives the zero.
  return BitCast(words, Min(Max(value, Zero(floats)), all(static_cast<float>(count - 1))) + all(rounder));
}

HWY_INLINE Words place_of_turns(Floats turns, int count) {
  const auto size = static_cast<float>(count);
  return place_of(fraction(turns - all(0.5F)) * all(size) + all((size - 1) / 2), count);
}

HWY_INLINE Words offset_of(Words column, Words row, int width) {
  return row * Set(words, width) + column - Set(words, rounder_bits * (width + 1U));
}

HWY_INLINE Words clamped_offset(const Sheet& sheet, Floats s, Floats t) {
  return offset_of(place_of(s, sheet.width), place_of(t, sheet.height), sheet.width);
}

struct Point {
  Floats nearness;
  Floats s;
  Floats t;
  Floats light;
};

// `locate` turns a vector of points into `kinds` vectors of offsets, and `fetch` turns a pixel's offsets into a colour.
template <int kinds>
HWY_INLINE void for_each_pixel(const Mapping& mapping, Runs runs, Lines<std::uint8_t> pixels, auto locate, auto fetch) {
  constexpr int batch = 256;
  alignas(vector_slack) std::array<std::array<std::uint32_t, batch>, kinds> offsets;
  for (const Run run : runs) {
    const std::array ramps{mapping.nearness.along(run), mapping.s.along(run), mapping.t.along(run),
                           mapping.light.along(run)};
    std::uint8_t* const line = pixels[run.line];
    const auto beyond = LoadU(bytes, line + run.end);
    Floats pixel = Iota(floats, 0);
    for (int x = run.first; x < run.end; x += batch) {
      const std::ptrdiff_t count = std::min(batch, run.end - x);
      for (std::ptrdiff_t i = 0; i < count; i += lanes, pixel += all(lanes)) {
        const std::array<Words, kinds> found =
            locate(Point{at(ramps[0], pixel), at(ramps[1], pixel), at(ramps[2], pixel), at(ramps[3], pixel)});
        for (int kind = 0; kind < kinds; ++kind) Store(found[kind], words, &offsets[kind][i]);
      }
      for (std::ptrdiff_t i = 0; i < count; i += lanes) {
        // Or else the compiler takes vectors apart, which is slower than loading their lanes.
        const volatile std::uint32_t* first = &offsets.front()[i];
        const volatile std::uint32_t* last = &offsets.back()[i];
        volatile std::uint8_t* to = line + x + i;
#pragma GCC unroll 8
        for (int lane = 0; lane < lanes; ++lane) to[lane] = fetch(first[lane], kinds > 1 ? last[lane] : 0);
      }
    }
    StoreU(beyond, bytes, line + run.end);
  }
}

void fetch_clamped(const Sheet& shared, const Mapping& mapping, Runs runs, Lines<std::uint8_t> pixels) {
  const Sheet sheet = shared;  // Which no store to a pixel can then change.
  const auto locate = [&](const Point& point) MESQUITE_VECTOR_LAMBDA {
    const Floats depth = all(1) / point.nearness;
    return std::array{clamped_offset(sheet, point.s * depth, point.t * depth)};
  };
  for_each_pixel<1>(mapping, runs, pixels, locate,
                    [&](std::uint32_t texel, std::uint32_t) MESQUITE_VECTOR_LAMBDA { return sheet.texels[texel]; });
}

const std::uint8_t* end_to_end(const LightTables& tables) { return reinterpret_cast<const std::uint8_t*>(&tables); }

void fetch_shaded(const Sheet& shared, const Mapping& mapping, Runs runs, Lines<std::uint8_t> pixels) {
  const Sheet sheet = shared;
  const std::uint8_t* tables = end_to_end(*sheet.tables);
  const auto locate = [&](const Point& point) MESQUITE_VECTOR_LAMBDA {
    const Floats depth = all(1) / point.nearness;
    const Words table = place_of(point.light * depth, sheet.tables->size()) - Set(words, rounder_bits);
    return std::array{clamped_offset(sheet, point.s * depth, point.t * depth), hn::ShiftLeft<8>(table)};
  };
  for_each_pixel<2>(mapping, runs, pixels, locate,
                    [&](std::uint32_t texel, std::uint32_t table)
                        MESQUITE_VECTOR_LAMBDA { return tables[table + sheet.texels[texel]]; });
}

void fetch_rippling(const Sheet& shared, const Mapping& mapping, Runs runs, Lines<std::uint8_t> pixels) {
  const Sheet sheet = shared;
  const auto place = [&](Floats own, Floats other, int count) MESQUITE_VECTOR_LAMBDA {
    const Floats strayed =
        own + all(sheet.ripple + 0.5F) + wave(other * all(1 / ripple_period) + all(sheet.phase)) * all(sheet.ripple);
    return place_of_turns(strayed * all(1 / static_cast<float>(count)), count);
  };
  const auto locate = [&](const Point& point) MESQUITE_VECTOR_LAMBDA {
    const Floats depth = all(1) / point.nearness;
    const Floats s = point.s * depth;
    const Floats t = point.t * depth;
    return std::array{offset_of(place(s, t, sheet.width), place(t, s, sheet.height), sheet.width)};
  };
  for_each_pixel<1>(mapping, runs, pixels, locate,
                    [&](std::uint32_t texel, std::uint32_t) MESQUITE_VECTOR_LAMBDA { return sheet.texels[texel]; });
}

void fetch_sky(const Sheet& shared, const Mapping& mapping, Runs runs, Lines<std::uint8_t> pixels) {
  const Sheet sheet = shared;
  const int half = sheet.width / 2;
  const std::uint8_t* back_layer = sheet.texels + half;
  const auto locate = [&](const Point& ray) MESQUITE_VECTOR_LAMBDA {
    const Floats scale = all(sky_repeats) / Sqrt(ray.s * ray.s + ray.t * ray.t + ray.light * ray.light);
    const auto layer = [&](float phase) MESQUITE_VECTOR_LAMBDA {
      return offset_of(place_of_turns(ray.s * scale + all(phase), half),
                       place_of_turns(ray.t * scale + all(phase), sheet.height), sheet.width);
    };
    return std::array{layer(2 * sheet.phase), layer(sheet.phase)};
  };
  for_each_pixel<2>(mapping, runs, pixels, locate, [&](std::uint32_t front, std::uint32_t back) MESQUITE_VECTOR_LAMBDA {
    const std::uint8_t cloud = sheet.texels[front];
    const std::uint8_t behind = back_layer[back];
    return cloud != 0 ? cloud : behind;
  });
}

void fill_depths(const Gradient& nearness, Runs runs, Lines<float> depths) {
  for (const Run run : runs) {
    const Ramp ramp = nearness.along(run);
    float* const line = depths[run.line];
    const Floats beyond = LoadU(floats, line + run.end);
    Floats pixel = Iota(floats, 0);
    for (int x = run.first; x < run.end; x += lanes, pixel += all(lanes)) StoreU(at(ramp, pixel), floats, line + x);
    StoreU(beyond, floats, line + run.end);
  }
}

std::size_t keep_visible(const Gradient& nearness, std::span<Run> runs, Lines<const float> depths) {
  std::size_t kept = 0;
  for (const Run run : runs) {
    const Ramp ramp = nearness.along(run);
    const Floats count = all(static_cast<float>(run.end - run.first));
    Floats pixel = Iota(floats, 0);
    for (int x = run.first; x < run.end; x += lanes, pixel += all(lanes)) {
      if (AllFalse(floats, And(at(ramp, pixel) > LoadU(floats, depths[run.line] + x), pixel < count))) continue;
      runs[kept++] = run;
      break;
    }
  }
  return kept;
}

void merge(const Gradient& nearness, Runs runs, bool has_holes, Lines<const std::uint8_t> from,
           Lines<std::uint8_t> pixels, Lines<float> depths) {
  const auto clear = Set(integers, has_holes ? hole : -1);
  for (const Run run : runs) {
    const Ramp ramp = nearness.along(run);
    const Floats count = all(static_cast<float>(run.end - run.first));
    Floats pixel = Iota(floats, 0);
    for (int x = run.first; x < run.end; x += lanes, pixel += all(lanes)) {
      const Floats own = at(ramp, pixel);
      const Floats old = LoadU(floats, depths[run.line] + x);
      const auto colour = PromoteTo(integers, LoadU(bytes, from[run.line] + x));
      const auto shows = AndNot(RebindMask(floats, colour == clear), And(own > old, pixel < count));
      const auto under = PromoteTo(integers, LoadU(bytes, pixels[run.line] + x));
      StoreU(IfThenElse(shows, own, old), floats, depths[run.line] + x);
      StoreU(DemoteTo(bytes, IfThenElse(RebindMask(integers, shows), colour, under)), bytes, pixels[run.line] + x);
    }
  }
}

void light_row(const LitRow& row, const LightTables& tables) {
  constexpr hn::Repartition<std::uint16_t, decltype(floats)> halves;
  constexpr hn::Rebind<std::uint8_t, decltype(halves)> texel_bytes;
  constexpr int batch = hn::MaxLanes(halves);
  const auto [light, light_steps, texels, lit, count] = row;
  const std::uint8_t* colours = end_to_end(tables);
  alignas(vector_slack) std::array<std::uint16_t, batch> offsets;
  for (std::ptrdiff_t i = 0; i < count; i += batch) {
    const auto level = LoadU(halves, light + i);
    StoreU(level + LoadU(halves, light_steps + i), halves, light + i);
    Store((level & Set(halves, 0x3F00)) | PromoteTo(halves, LoadU(texel_bytes, texels + i)), halves, offsets.data());
    const volatile std::uint16_t* offset = offsets.data();
    volatile std::uint8_t* to = lit + i;
#pragma GCC unroll 16
    for (int lane = 0; lane < batch; ++lane) to[lane] = colours[offset[lane]];
  }
}

}  // namespace

extern const RunKernels run_kernels{fetch_clamped, fetch_shaded, fetch_rippling, fetch_sky,
                                    fill_depths,   keep_visible, merge,          light_row};

}  // namespace mesquite::render::software::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
