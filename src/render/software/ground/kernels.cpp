// Highway includes this file again for each instruction set. The plain kernels are the same with one lane.
#include "render/software/ground/kernels.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "render/software/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/software/ground/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mesquite::render::software::ground::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, widest_vector> floats;
constexpr hn::RebindToUnsigned<decltype(floats)> words;
constexpr hn::RebindToSigned<decltype(floats)> integers;
using Floats = hn::Vec<decltype(floats)>;
using Integers = hn::Vec<decltype(integers)>;
using Words = hn::Vec<decltype(words)>;

constexpr int lanes = hn::MaxLanes(floats);

HWY_INLINE Floats all(float value) { return Set(floats, value); }
HWY_INLINE Floats between(Floats low, Floats value, Floats high) { return Min(Max(value, low), high); }
HWY_INLINE Floats saturated(Floats value) { return between(Zero(floats), value, all(1)); }

HWY_INLINE Floats pixel_centres(int x) {
  static constexpr std::array<float, widest_vector> centres{0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5};
  return LoadU(floats, centres.data()) + all(static_cast<float>(x));
}

// Two triangles that share an edge work it out alike, from its upper end, so no pixel falls between them.
struct Edge {
  HWY_INLINE Edge(terrain::Pair<float> from, terrain::Pair<float> to)
      : top(from), slope(to.y > from.y ? (to.x - from.x) / (to.y - from.y) : 0) {}
  HWY_INLINE float at(float y) const { return top.x + (y - top.y) * slope; }

  terrain::Pair<float> top;
  float slope;
};

void fill(std::span<const Triangle> triangles, Rect bounds, Lines<float> nearness) {
  const auto width = static_cast<float>(bounds.columns.end);
  const auto first_row_from = [&](float y) MESQUITE_VECTOR_LAMBDA {
    return static_cast<int>(std::ceil(std::clamp<float>(y - 0.5F, bounds.rows.first, bounds.rows.end)));
  };
  for (const Triangle& triangle : triangles) {
    const auto [top, middle, bottom] = triangle.corners;
    const Edge whole(top, bottom);
    const std::array halves{Edge(top, middle), Edge(middle, bottom)};
    const int middle_row = first_row_from(middle.y);
    const Floats step = all(triangle.nearness.x);
    const Floats least = all(triangle.least_nearness);
    const Floats most = all(triangle.most_nearness);
    for (int y = first_row_from(top.y), end = first_row_from(bottom.y); y < end; ++y) {
      const float centre = static_cast<float>(y) + 0.5F;
      const float one = whole.at(centre);
      const float other = halves[y >= middle_row ? 1 : 0].at(centre);
      const float left = std::min(std::max(std::min(one, other), 0.0F), width);
      const float right = std::max(std::min(std::max(one, other), width), 0.0F);
      const Floats start = all(triangle.nearness.y * centre + triangle.nearness.z);
      float* const row = nearness[y - bounds.rows.first];
      for (int x = static_cast<int>(left) & -lanes, last = static_cast<int>(right); x <= last; x += lanes) {
        const Floats centres = pixel_centres(x);
        const auto is_inside = And(centres >= all(left), centres < all(right));
        const Floats own = IfThenElseZero(is_inside, between(least, start + step * centres, most));
        StoreU(Max(LoadU(floats, row + x), own), floats, row + x);
      }
    }
  }
}

// Two channels to a word, with room above each for a product.
struct Colours {
  Words red_blue;
  Words green;
};

HWY_INLINE Colours unpacked(Words packed) {
  return {packed & Set(words, 0xFF00FF), hn::ShiftRight<8>(packed) & Set(words, 0xFF)};
}

// `part` is of 256. A borrow between the channels is paid back in the sum.
HWY_INLINE Words mixed(Words from, Words to, Words part) {
  return hn::ShiftRight<8>(hn::ShiftLeft<8>(from) + (to - from) * part + Set(words, 0x800080)) & Set(words, 0xFF00FF);
}
HWY_INLINE Colours mixed(Colours from, Colours to, Words part) {
  return {mixed(from.red_blue, to.red_blue, part), mixed(from.green, to.green, part)};
}

HWY_INLINE Words parts_of(Floats share) { return BitCast(words, ConvertTo(integers, share * all(256))); }

#if HWY_TARGET == HWY_SCALAR
HWY_INLINE std::pair<Words, Words> fetch_neighbours(const std::uint32_t* texels, const std::uint32_t* index) {
  return {Set(words, texels[*index]), Set(words, texels[*index + 1])};
}
#else
template <class Tag>
HWY_INLINE hn::Vec<Tag> fetch_pairs(Tag tag, const std::uint32_t* texels, const volatile std::uint32_t* indices) {
  if constexpr (hn::MaxLanes(Tag()) == 2) {
    return LoadU(tag, texels + *indices);
  } else {
    const hn::Half<Tag> half;
    return Combine(tag, fetch_pairs(half, texels, indices + hn::MaxLanes(tag) / 4), fetch_pairs(half, texels, indices));
  }
}

// Loading two texels at a time is several times as fast as gathering them.
HWY_INLINE std::pair<Words, Words> fetch_neighbours(const std::uint32_t* texels, const std::uint32_t* indices) {
  const Words low = fetch_pairs(words, texels, indices);
  const Words high = fetch_pairs(words, texels, indices + lanes / 2);
  return {ConcatEven(words, high, low), ConcatOdd(words, high, low)};
}
#endif

HWY_INLINE Colours filtered(const scene::ColourWindow& window, Floats east, Floats south) {
  const auto along = [](Floats metres, float scale, float eye, float last) MESQUITE_VECTOR_LAMBDA {
    return parts_of(between(Zero(floats), metres * all(scale) + all(eye), all(last)));
  };
  const auto wrapped = [](Words place, int shift, int wrap) MESQUITE_VECTOR_LAMBDA {
    const Words texel = hn::ShiftRight<8>(place) + Set(words, shift);
    return Min(texel, texel - Set(words, wrap));
  };
  const terrain::Clipmap::Level& level = *window.level;
  const Words x = along(east, window.scale.x, window.eye.x, window.last.x);
  const Words y = along(south, window.scale.y, window.eye.y, window.last.y);
  std::array<std::uint32_t, lanes> indices;
  StoreU(wrapped(y, window.shift.y, level.wrap().y) * Set(words, level.stride()) +
             wrapped(x, window.shift.x, level.wrap().x),
         words, indices.data());
  const auto across = [&](const std::uint32_t* row) MESQUITE_VECTOR_LAMBDA {
    const auto [left, right] = fetch_neighbours(row, indices.data());
    return mixed(unpacked(left), unpacked(right), x & Set(words, 0xFF));
  };
  return mixed(across(level.texels.data()), across(&level.texels[level.stride()]), y & Set(words, 0xFF));
}

// A pixel covers a longer stretch of ground up the picture than across it. This goes by the geometric mean of the two,
// whose fourth power needs no root. A float's bits are near enough to its logarithm.
HWY_INLINE Floats level_for_footprint(Floats width_in_texels, Floats stretch_squared) {
  const Floats area = width_in_texels * width_in_texels;
  const Floats bits = ConvertTo(floats, BitCast(integers, area * area * stretch_squared));
  return (bits * all(0x1p-23F) - all(127 - 0.043F)) * all(0.25F);
}

HWY_INLINE Floats least_level_resident(const scene::TerrainView& view, Floats east, Floats south) {
  const terrain::Pair<float> scale = view.windows[0].scale;
  const Floats distance = Max(Abs(east) * all(scale.x), Abs(south) * all(scale.y));
  Floats level = Zero(floats);
  for (const scene::ColourWindow& window : view.windows) {
    const Floats faded = distance * all(window.fade_slope) + all(window.fade_start);
    if (AllTrue(floats, faded <= Zero(floats))) break;
    level += saturated(faded);
  }
  return level;
}

HWY_INLINE Colours colour_of(Vec3 colour) {
  const auto byte = [](float value) { return static_cast<std::uint32_t>(value); };
  return {Set(words, byte(colour.x) << 16 | byte(colour.z)), Set(words, byte(colour.y))};
}

// The arguments are a sine and a cosine. The ground hides the sun's disc, but its glow is in the haze too.
HWY_INLINE Colours air(Floats upwards, Floats sunwards, hn::Mask<decltype(floats)> is_ground) {
  const Floats height = Max(upwards, Zero(floats));
  const Floats off_sun = all(1) - sunwards;
  const Floats disc = IfThenZeroElse(is_ground, Max(all(4) - off_sun * all(16000), Zero(floats)));
  const Floats glow = Min(all(0.8F) / (all(1) + off_sun * all(90)) + disc, all(1));
  const Colours sky =
      mixed(colour_of(scene::air::horizon), colour_of(scene::air::zenith), parts_of(height / (height + all(0.25F))));
  return mixed(sky, colour_of(scene::air::sunlight), parts_of(glow));
}

// What a vector of pixels sees.
struct Sighting {
  Floats east;  // In metres from the eye, as is the next.
  Floats south;
  Integers detail;  // In 256ths of a level.
  Words clearness;
  Colours air;
  int first_level;  // Past the last for the sky alone.
  int last_level;
};

HWY_INLINE void sight(const scene::TerrainView& view, Vec3 row_start, Floats centres, Lines<const float> nearness,
                      float texels_per_pixel, Sighting& seen) {
  const terrain::Lens& lens = view.lens;
  const Floats east = all(row_start.x) + all(lens.right.x) * centres;
  const Floats south = all(row_start.y) + all(lens.right.y) * centres;
  const Floats ray_length = Sqrt(east * east + south * south + all(row_start.z * row_start.z));
  const Floats per_length = all(1) / ray_length;
  const Floats sunwards = east * all(view.sun.x) + south * all(view.sun.y) + all(row_start.z * view.sun.z);
  const Floats own = LoadU(floats, nearness[0]);
  const auto is_ground = own > Zero(floats);
  seen.air = air(all(row_start.z) * per_length, sunwards * per_length, is_ground);
  seen.first_level = 1;
  seen.last_level = 0;
  if (AllFalse(floats, is_ground)) return;

  const Floats depth = IfThenElseZero(is_ground, all(1) / IfThenElse(is_ground, own, all(1)));
  const Floats distance = depth * ray_length;
  const Floats thickness = distance * all(view.haze_per_metre);
  seen.clearness = parts_of(IfThenElseZero(is_ground, all(1) / (all(1) + thickness + thickness * thickness)));
  seen.east = east * depth;
  seen.south = south * depth;
  // At a ridge, one of the two neighbours is on other ground.
  const Floats change = Min(Abs(own - LoadU(floats, nearness[-1])), Abs(own - LoadU(floats, nearness[1])));
  const Floats slant = distance * change * all(lens.focal_length);
  const Floats level = Max(level_for_footprint(depth * all(texels_per_pixel), all(1) + slant * slant),
                           least_level_resident(view, seen.east, seen.south));
  seen.detail = BitCast(integers, parts_of(Min(level, all(static_cast<float>(view.windows.size() - 1)))));
  const auto is_counted = RebindMask(integers, is_ground);
  seen.first_level = GetLane(MinOfLanes(integers, IfThenElse(is_counted, seen.detail, Set(integers, 1 << 16)))) >> 8;
  seen.last_level = (GetLane(MaxOfLanes(integers, IfThenElseZero(is_counted, seen.detail))) + 255) >> 8;
}

// Neighbouring pixels want much the same levels, so each level is sampled for all lanes, with a weight for each.
HWY_INLINE Colours colours_of(const scene::TerrainView& view, const Sighting& seen) {
  if (seen.first_level > seen.last_level) return seen.air;
  Colours sum{Set(words, 0x800080), Set(words, 0x80)};
  for (int number = seen.first_level; number <= seen.last_level; ++number) {
    const Integers apart = Abs(seen.detail - Set(integers, number * 256));
    const Words weight = BitCast(words, Max(Set(integers, 256) - apart, Zero(integers)));
    Colours colours = filtered(view.windows[number], seen.east, seen.south);
    if (view.tints_levels) {
      const Words tint = Set(words, scene::level_tints[number % scene::level_tints.size()]);
      colours = mixed(colours, unpacked(tint), Set(words, 96));
    }
    sum = {sum.red_blue + colours.red_blue * weight, sum.green + colours.green * weight};
  }
  return mixed(seen.air, {hn::ShiftRight<8>(sum.red_blue) & Set(words, 0xFF00FF), hn::ShiftRight<8>(sum.green)},
               seen.clearness);
}

// It goes down narrow columns, since a whole row of pixels can cross more rows of texels than the caches hold. All of a
// column is sighted before any is sampled, so that the processor can overlap the long waits within each.
void shade(const scene::TerrainView& view, Rect band, Lines<const float> nearness, Lines<std::uint8_t> pixels) {
  const terrain::Lens& lens = view.lens;
  const float texels_per_pixel = std::sqrt(view.windows[0].scale.x * view.windows[0].scale.y) / lens.focal_length;
  const int rows = band.rows.size();
  std::array<Vec3, band_height> row_starts;
  for (int y = 0; y < rows; ++y) row_starts[y] = lens.ray(0, static_cast<float>(band.rows.first + y) + 0.5F);
  std::array<Sighting, band_height> column;
  for (int x = 0; x < band.columns.end; x += lanes) {
    const Floats centres = pixel_centres(x) / all(lens.focal_length);
    for (int y = 0; y < rows; ++y)
      sight(view, row_starts[y], centres, nearness.from(y, x), texels_per_pixel, column[y]);
    for (int y = 0; y < rows; ++y) {
      const Colours colours = colours_of(view, column[y]);
      const Words packed = colours.red_blue | hn::ShiftLeft<8>(colours.green) | Set(words, 0xFF00'0000);
      std::uint32_t* const out = reinterpret_cast<std::uint32_t*>(pixels[y]) + x;
      if (x + lanes <= band.columns.end) {
        StoreU(packed, words, out);
      } else {
        std::array<std::uint32_t, lanes> rest{};
        StoreU(packed, words, rest.data());
        std::copy_n(rest.begin(), band.columns.end - x, out);
      }
    }
  }
}

[[maybe_unused]] constexpr GroundKernels kernels{fill, shade};

}  // namespace
}  // namespace mesquite::render::software::ground::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mesquite::render::software::ground {

GroundKernels kernels_like(const Kernels& others) {
  const std::array<std::pair<std::int64_t, const GroundKernels*>, 4> compiled{
      {{HWY_AVX3_DL, HWY_CHOOSE_AVX3_DL(kernels)},
       {HWY_AVX2, HWY_CHOOSE_AVX2(kernels)},
       {HWY_SSE4, HWY_CHOOSE_SSE4(kernels)},
       {HWY_NEON, HWY_CHOOSE_NEON(kernels)}}};
  for (const auto& [target, kernels] : compiled) {
    if (kernels != nullptr && others.name == hwy::TargetName(target)) return *kernels;
  }
  return *HWY_CHOOSE_FALLBACK(kernels);
}

}  // namespace mesquite::render::software::ground
#endif
