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
  const Integers index = BitCast(integers, wrapped(y, window.shift.y, level.wrap().y) * Set(words, level.stride()) +
                                               wrapped(x, window.shift.x, level.wrap().x));
  const auto across = [&](const std::uint32_t* row) MESQUITE_VECTOR_LAMBDA {
    return mixed(unpacked(GatherIndex(words, row, index)), unpacked(GatherIndex(words, row + 1, index)),
                 x & Set(words, 0xFF));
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

// Neighbouring pixels want much the same levels, so each level is sampled for all lanes, with a weight for each.
HWY_INLINE Colours trilinear(const scene::TerrainView& view, Floats east, Floats south, Floats level,
                             hn::Mask<decltype(floats)> is_ground) {
  const Floats top = all(static_cast<float>(view.windows.size() - 1));
  const Integers detail = BitCast(integers, parts_of(Min(level, top)));
  const auto is_counted = RebindMask(integers, is_ground);
  const int first = GetLane(MinOfLanes(integers, IfThenElse(is_counted, detail, Set(integers, 1 << 16)))) / 256;
  const int last = (GetLane(MaxOfLanes(integers, IfThenElseZero(is_counted, detail))) + 255) / 256;
  Colours sum{Set(words, 0x800080), Set(words, 0x80)};
  for (int number = first; number <= last; ++number) {
    const Integers apart = Abs(detail - Set(integers, number * 256));
    const Words weight = BitCast(words, Max(Set(integers, 256) - apart, Zero(integers)));
    Colours colours = filtered(view.windows[number], east, south);
    if (view.tints_levels)
      colours =
          mixed(colours, unpacked(Set(words, scene::level_tints[number % scene::level_tints.size()])), Set(words, 96));
    sum = {sum.red_blue + colours.red_blue * weight, sum.green + colours.green * weight};
  }
  return {hn::ShiftRight<8>(sum.red_blue) & Set(words, 0xFF00FF), hn::ShiftRight<8>(sum.green)};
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

void shade(const scene::TerrainView& view, int y, Lines<const float> nearness, std::span<std::uint32_t> pixels) {
  const terrain::Lens& lens = view.lens;
  const Vec3 start = lens.ray(0, static_cast<float>(y) + 0.5F);
  const Vec3 step = lens.right * (1 / lens.focal_length);
  const float texels_per_pixel = std::sqrt(view.windows[0].scale.x * view.windows[0].scale.y) / lens.focal_length;
  const int width = static_cast<int>(pixels.size());
  for (int x = 0; x < width; x += lanes) {
    const Floats centres = pixel_centres(x);
    const Floats east = all(start.x) + all(step.x) * centres;
    const Floats south = all(start.y) + all(step.y) * centres;
    const Floats ray_length = Sqrt(east * east + south * south + all(start.z * start.z));
    const Floats per_length = all(1) / ray_length;
    const Floats sunwards = east * all(view.sun.x) + south * all(view.sun.y) + all(start.z * view.sun.z);
    const Floats own = LoadU(floats, nearness[0] + x);
    const auto is_ground = own > Zero(floats);
    Colours colours = air(all(start.z) * per_length, sunwards * per_length, is_ground);

    if (!AllFalse(floats, is_ground)) {
      const Floats depth = IfThenElseZero(is_ground, all(1) / IfThenElse(is_ground, own, all(1)));
      const Floats distance = depth * ray_length;
      // At a ridge, one of the two neighbours is on other ground.
      const Floats change = Min(Abs(own - LoadU(floats, nearness[-1] + x)), Abs(own - LoadU(floats, nearness[1] + x)));
      const Floats slant = distance * change * all(lens.focal_length);
      const Floats level = Max(level_for_footprint(depth * all(texels_per_pixel), all(1) + slant * slant),
                               least_level_resident(view, east * depth, south * depth));
      const Floats thickness = distance * all(view.haze_per_metre);
      const Floats clearness = IfThenElseZero(is_ground, all(1) / (all(1) + thickness + thickness * thickness));
      colours = mixed(colours, trilinear(view, east * depth, south * depth, level, is_ground), parts_of(clearness));
    }

    const Words packed = colours.red_blue | hn::ShiftLeft<8>(colours.green) | Set(words, 0xFF00'0000);
    if (x + lanes <= width) {
      StoreU(packed, words, &pixels[x]);
    } else {
      std::array<std::uint32_t, lanes> rest{};
      StoreU(packed, words, rest.data());
      std::copy_n(rest.begin(), width - x, &pixels[x]);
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
