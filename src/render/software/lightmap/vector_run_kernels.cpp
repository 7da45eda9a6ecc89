// The run kernels in SIMD. Highway includes this file again for each instruction set.
//
// Vectors work out where the texels are. Byte shuffles fetch those that lie close together, and plain loads the rest.
#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "render/software/lightmap/run_kernels.hpp"
#include "render/software/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/software/lightmap/vector_run_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_AVX3_DL || HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSE4 || HWY_TARGET == HWY_NEON
#include "render/software/lightmap/vector_places.hpp"
#include "render/software/vector_loads.hpp"

HWY_BEFORE_NAMESPACE();
namespace mesquite::render::software::HWY_NAMESPACE {
namespace {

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
    Floats pixel = lane_numbers();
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

// One coordinate over a vector of blocks, each of which is the pixels from a knot to the next.
struct BlockLines {
  Integers start;
  Integers end;
  Floats lengthening;  // From a short block's rise to a whole one's.

  HWY_INLINE Integers rise() const { return ConvertTo(integers, ConvertTo(floats, end - start) * lengthening); }
  HWY_INLINE Integers least_texel() const { return hn::ShiftRight<texel_bits>(Min(start, end) - Set(integers, 1)); }
  HWY_INLINE Integers greatest_texel() const { return hn::ShiftRight<texel_bits>(Max(start, end) + Set(integers, 1)); }
};

// As much of a run as has a lane for each of its blocks.
struct Stretch {
  using PerBlock = std::array<std::int32_t, lanes + 4>;  // With room to load 16 bytes from any.

  std::array<BlockLines, 2> lines;
  std::uint8_t* pixels;
  int count;
  // If it is not zero, each block lies within a window of 16 texels by this many rows.
  int window_rows;
  PerBlock windows;
  std::array<PerBlock, 2> packed;  // The start within the window, and above it twice the rise.
  std::array<PerBlock, 2> rises;
};

HWY_INLINE void find_knots(const Sheet& sheet, const std::array<Ramp, 3>& ramps, int from, int last_of_run,
                           Stretch& stretch) {
  const Floats limit = all(static_cast<float>(last_of_run));
  const Floats first = Min(lane_numbers() * all(knot_spacing) + all(static_cast<float>(from)), limit);
  const Floats last = Min(first + all(knot_spacing), limit);
  const Floats first_depth = all(1) / at(ramps[0], first);
  const Floats last_depth = all(1) / at(ramps[0], last);
  const Floats lengthening = all(knot_spacing) / Max(last - first, all(1));
  const auto lines_of = [&](Ramp ramp, int size) MESQUITE_VECTOR_LAMBDA {
    const auto knot = [&](Floats fixed) MESQUITE_VECTOR_LAMBDA {
      const Floats clamped = Min(Max(fixed, all(1)), all(static_cast<float>(size * one_texel - 2)));
      return BitCast(integers, clamped + all(rounder)) - Set(integers, rounder_bits);
    };
    return BlockLines{knot(at(ramp, first) * first_depth), knot(at(ramp, last) * last_depth), lengthening};
  };
  stretch.lines[0] = lines_of(ramps[1], sheet.width);
  stretch.lines[1] = lines_of(ramps[2], sheet.height);
}

HWY_INLINE void find_windows(const Sheet& sheet, Stretch& stretch) {
  constexpr int steepest = 15 * one_texel - 4;
  const BlockLines& s = stretch.lines[0];
  const BlockLines& t = stretch.lines[1];
  const std::array rises{s.rise(), t.rise()};
  const bool fits = AllFalse(integers, Max(Abs(rises[0]), Abs(rises[1])) > Set(integers, steepest));
  const Integers rows = MaxOfLanes(integers, t.greatest_texel() - t.least_texel()) + Set(integers, 1);
  const std::array corner{s.least_texel(), Min(t.least_texel(), Set(integers, sheet.height) - rows)};
  stretch.window_rows = GetLane(rows) * static_cast<int>(fits);
  StoreU(corner[1] * Set(integers, sheet.width) + corner[0], integers, stretch.windows.data());
  for (int axis = 0; axis < 2; ++axis) {
    StoreU((stretch.lines[axis].start - hn::ShiftLeft<texel_bits>(corner[axis])) | hn::ShiftLeft<17>(rises[axis]),
           integers, stretch.packed[axis].data());
    StoreU(rises[axis], integers, stretch.rises[axis].data());
  }
}

// Each 16 lanes are a block, which shuffles each row of its window in turn.
HWY_INLINE void shuffle_stretch(const Sheet& sheet, const Stretch& stretch) {
  constexpr hn::Repartition<std::int16_t, decltype(floats)> halves;
  constexpr hn::RebindToUnsigned<decltype(halves)> unsigned_halves;
  constexpr int blocks = hn::MaxLanes(all_bytes) / knot_spacing;
  // A shuffle that gives each block the lower half of its own word, and how far along a block its even pixels are.
  static constexpr std::array<std::uint32_t, 8> own_start{0x0100'0100, 0x0100'0100, 0x0100'0100, 0x0100'0100,
                                                          0x0504'0504, 0x0504'0504, 0x0504'0504, 0x0504'0504};
  static constexpr std::array<std::int16_t, 8> evens{0, 0x1000, 0x2000, 0x3000, 0x4000, 0x5000, 0x6000, 0x7000};
  const auto pick_start = BitCast(halves, LoadU(words, own_start.data()));
  const auto pick_rise = pick_start + Set(halves, 0x0202);
  const auto even = LoadDup128(halves, evens.data());
  const auto odd = even + Set(halves, 0x0800);
  const auto texels_of = [&](const std::int32_t* packed) MESQUITE_VECTOR_LAMBDA {
    const auto lines = BitCast(halves, LoadDup128(integers, packed));
    const auto start = TableLookupBytes(lines, pick_start);
    const auto rise = TableLookupBytes(lines, pick_rise);
    return hn::ShiftRight<8>(BitCast(unsigned_halves, start + MulHigh(rise, even))) |
           (BitCast(unsigned_halves, start + MulHigh(rise, odd)) & Set(unsigned_halves, 0xFF00));
  };
  std::uint8_t* const pixels = stretch.pixels;
  const std::ptrdiff_t count = stretch.count;
  const std::ptrdiff_t window_size = stretch.window_rows * sheet.width;
  for (std::ptrdiff_t block = 0; block * knot_spacing < count; block += blocks) {
    const std::uint8_t* first = sheet.texels + stretch.windows[block];
    const std::uint8_t* second = sheet.texels + stretch.windows[block + blocks - 1];
    // The row is in the high four bits. Adding 0x70 sets the top bit, and so gives zero, unless they are clear.
    auto place = BitCast(all_bytes,
                         hn::ShiftLeft<4>(texels_of(&stretch.packed[1][block])) | texels_of(&stretch.packed[0][block]));
    auto found = Zero(all_bytes);
    std::ptrdiff_t offset = 0;
    do {
      const auto wanted = SaturatedAdd(place, Set(all_bytes, 0x70));
      found |= TableLookupBytesOr0(load_blocks(first + offset, second + offset),
                                   HWY_ARCH_X86 ? wanted : wanted & Set(all_bytes, 0x8F));
      place -= Set(all_bytes, 16);
      offset += sheet.width;
    } while (offset < window_size);
    StoreU(found, all_bytes, pixels + block * knot_spacing);
  }
}

HWY_INLINE void load_stretch(const Sheet& sheet, const Stretch& stretch) {
  const int count = stretch.count;
  std::array<Stretch::PerBlock, 2> starts;
  for (int axis = 0; axis < 2; ++axis) StoreU(stretch.lines[axis].start, integers, starts[axis].data());
  alignas(vector_slack) std::array<std::uint32_t, lanes * knot_spacing> offsets;
  for (int x = 0; x < count; x += lanes) {
    const Integers along = ConvertTo(integers, lane_numbers()) + Set(integers, x % knot_spacing);
    const auto texel = [&](int axis) MESQUITE_VECTOR_LAMBDA {
      const Integers risen = hn::ShiftRight<knot_bits>(Set(integers, stretch.rises[axis][x >> knot_bits]) * along);
      return hn::ShiftRight<texel_bits>(Set(integers, starts[axis][x >> knot_bits]) + risen);
    };
    // Past the run's end, the lines may lead anywhere.
    const Words offset = BitCast(words, texel(1) * Set(integers, sheet.width) + texel(0));
    Store(Min(offset, Set(words, sheet.width * sheet.height)), words, &offsets[x]);
  }
  volatile std::uint8_t* const pixels = stretch.pixels;
  const volatile std::uint32_t* offset = offsets.data();
  for (std::ptrdiff_t x = 0; x < count; x += lanes) {
#pragma GCC unroll 8
    for (int lane = 0; lane < lanes; ++lane) pixels[x + lane] = sheet.texels[offset[x + lane]];
  }
}

void draw_stretches(const Sheet& shared, std::span<Stretch> stretches) {
  const Sheet sheet = shared;  // Which no store to a pixel can then change.
  for (Stretch& stretch : stretches) find_windows(sheet, stretch);
  for (const Stretch& stretch : stretches) {
    const auto beyond = LoadU(all_bytes, stretch.pixels + stretch.count);
    if (stretch.window_rows != 0) {
      shuffle_stretch(sheet, stretch);
    } else {
      load_stretch(sheet, stretch);
    }
    StoreU(beyond, all_bytes, stretch.pixels + stretch.count);
  }
}

// Each step is taken for many stretches before the next, so that their long chains of arithmetic overlap.
void fetch_surface(const Sheet& shared, const Mapping& given, Runs runs, Lines<std::uint8_t> pixels) {
  constexpr int longest = lanes * knot_spacing;
  const Sheet sheet = shared;
  const Mapping mapping = for_knots(given);
  std::array<Stretch, 24> stretches;
  std::size_t count = 0;
  for (const Run run : runs) {
    const std::array ramps{mapping.nearness.along(run), mapping.s.along(run), mapping.t.along(run)};
    for (int x = run.first; x < run.end; x += longest) {
      if (count == stretches.size()) draw_stretches(shared, {stretches.data(), std::exchange(count, 0)});
      Stretch& stretch = stretches[count++];
      stretch.pixels = pixels[run.line] + x;
      stretch.count = std::min(longest, run.end - x);
      find_knots(sheet, ramps, x - run.first, run.end - run.first - 1, stretch);
    }
  }
  draw_stretches(shared, {stretches.data(), count});
}

void fetch_clamped(const Sheet& shared, const Mapping& mapping, Runs runs, Lines<std::uint8_t> pixels) {
  const Sheet sheet = shared;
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
  const auto locate = [&](const Point& point) MESQUITE_VECTOR_LAMBDA {
    const Floats depth = all(1) / point.nearness;
    return std::array{rippled_offset(sheet, point.s * depth, point.t * depth)};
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
    Floats pixel = lane_numbers();
    for (int x = run.first; x < run.end; x += lanes, pixel += all(lanes)) StoreU(at(ramp, pixel), floats, line + x);
    StoreU(beyond, floats, line + run.end);
  }
}

std::size_t keep_visible(const Gradient& nearness, std::span<Run> runs, Lines<const float> depths) {
  std::size_t kept = 0;
  for (const Run run : runs) {
    const Ramp ramp = nearness.along(run);
    const Floats count = all(static_cast<float>(run.end - run.first));
    Floats pixel = lane_numbers();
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
    Floats pixel = lane_numbers();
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

extern const ColourKernels colour_kernels;
extern const RunKernels run_kernels{fetch_surface, fetch_clamped, fetch_shaded, fetch_rippling, fetch_sky,
                                    fill_depths,   keep_visible,  merge,        light_row,      &colour_kernels};

}  // namespace mesquite::render::software::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
