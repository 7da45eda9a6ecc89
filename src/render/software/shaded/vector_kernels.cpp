// The kernels in SIMD. Highway includes this file again for each instruction set.
#include <array>
#include <bit>
#include <utility>

#include "render/software/shaded/detail.hpp"
#include "render/software/shaded/kernels.hpp"
#include "render/software/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/software/shaded/vector_kernels.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_AVX3_DL || HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSE4 || HWY_TARGET == HWY_NEON
#include "render/software/shaded/vector_colours.hpp"

HWY_BEFORE_NAMESPACE();
namespace mesquite::render::software::shaded::HWY_NAMESPACE {
namespace {

constexpr hn::Full128<float> four;
using Four = hn::Vec<decltype(four)>;

// From a number for each row of a block, that of each pixel.
HWY_INLINE Floats by_row(const std::array<float, block_side>& numbers, std::size_t part) {
  const Words rows = BitCast(words, rows_in_block(part) + all(integer_bias)) & Set(words, 3);
  const Words from = rows * Set(words, 0x0404'0404) + Set(words, 0x0302'0100);
  return BitCast(floats, TableLookupBytes(BitCast(bytes, LoadDup128(floats, numbers.data())), BitCast(bytes, from)));
}

// What a triangle covers in one row of blocks.
struct Spans {
  HWY_INLINE Spans(const Triangle& triangle, Rect bounds, int top) {
    alignas(16) static constexpr std::array<float, block_side> steps{0, 1, 2, 3};
    const auto each = [](auto value) MESQUITE_VECTOR_LAMBDA { return Set(four, static_cast<float>(value)); };
    const Four y = each(top) + Load(four, steps.data());
    const auto on = [&](const Edge& edge)
                        MESQUITE_VECTOR_LAMBDA { return each(edge.x) + (y - each(edge.y)) * each(edge.lean); };
    const Four one_side = on(triangle.whole);
    const Four other_side = IfThenElse(y < each(triangle.lower.y), on(triangle.upper), on(triangle.lower));
    const Four left = Max(Ceil(Min(one_side, other_side)), each(bounds.columns.first));
    const Four right = Min(Ceil(Max(one_side, other_side)), each(bounds.columns.end));
    const auto is_used = And(left < right, And(y >= each(bounds.rows.first), y < each(bounds.rows.end)));
    const Four first = IfThenElse(is_used, left, each(bounds.columns.end + block_side));
    const Four end = IfThenElseZero(is_used, right);
    Store(first, four, firsts.data());
    Store(end, four, ends.data());
    columns = {static_cast<int>(GetLane(MinOfLanes(four, first))) & -block_side,
               static_cast<int>(GetLane(MaxOfLanes(four, end)))};
  }

  alignas(16) std::array<float, block_side> firsts;
  alignas(16) std::array<float, block_side> ends;
  Interval columns;  // From the start of a block.
};

template <DepthRule::Test test, bool writes>
Block* cover_by(const Triangle& shared, std::uint16_t number, Tile& tile, Block* blocks) {
  const Triangle triangle = shared;
  const Rect bounds = triangle.bounds & tile.bounds;
  const int origin = triangle.bounds.columns.first;
  for (int top = bounds.rows.first & -block_side; top < bounds.rows.end; top += block_side) {
    const Spans spans(triangle, bounds, top);
    Block block{number, 0, static_cast<std::uint16_t>(place_of(spans.columns.first, top)),
                static_cast<std::int16_t>(spans.columns.first - origin),
                static_cast<std::int16_t>(top - triangle.bounds.rows.first)};
    std::array<Floats, parts> firsts;
    std::array<Floats, parts> ends;
    std::array<Floats, parts> starts;
    for (std::size_t part = 0; part < parts; ++part) {
      firsts[part] = by_row(spans.firsts, part) - all(static_cast<float>(origin));
      ends[part] = by_row(spans.ends, part) - all(static_cast<float>(origin));
      starts[part] = all(triangle.nearness.start) + all(triangle.nearness.down) * (all(block.y) + rows_in_block(part));
    }
    Floats x = all(block.x) + columns_in_block();
    for (; block.x < spans.columns.end - origin; block.x += block_side, ++block.place, x += all(block_side)) {
      unsigned mask = 0;
      for (std::size_t part = 0; part < parts; ++part) {
        float* const place = &tile.nearness[block.place * block_pixels + part * lanes];
        const Floats old = Load(floats, place);
        const Floats own = starts[part] + all(triangle.nearness.across) * x;
        auto shows = And(x >= firsts[part], x < ends[part]);
        if (test != DepthRule::Test::None) shows = And(shows, test == DepthRule::Test::Equal ? own == old : own >= old);
        if (writes) Store(IfThenElse(shows, own, old), floats, place);
        mask |= mask_of(shows, part);
      }
      block.mask = static_cast<std::uint16_t>(mask);
      *blocks = block;
      blocks += mask != 0 ? 1 : 0;
    }
  }
  return blocks;
}

Block* cover(const Triangle& triangle, std::uint16_t number, DepthRule rule, Tile& tile, Block* blocks) {
  using Test = DepthRule::Test;
  if (rule.test == Test::None) return cover_by<Test::None, false>(triangle, number, tile, blocks);
  if (rule.test == Test::Equal) return cover_by<Test::Equal, false>(triangle, number, tile, blocks);
  return rule.writes ? cover_by<Test::AsNear, true>(triangle, number, tile, blocks)
                     : cover_by<Test::AsNear, false>(triangle, number, tile, blocks);
}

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

  HWY_INLINE void aim(const Sheet::Level& level, bool is_sharp, std::size_t part, Floats s, Floats t) {
    constexpr std::uint32_t bias = std::bit_cast<std::uint32_t>(integer_bias) >> 8;
    const Words x = BitCast(words, s * all(level.width) + all(integer_bias + 128));
    const Words y = BitCast(words, t * all(level.height) + all(integer_bias + 128));
    Store(hn::ShiftRight<8>(y) * Set(words, level.pitch) + hn::ShiftRight<8>(x) +
              Set(words, level.first_cell - bias * (level.pitch + 1)),
          words, cells.data() + part * lanes);
    const auto fraction_of = [&](Words position) MESQUITE_VECTOR_LAMBDA {
      const Halves high = rearranged<0x0080'0080>(position);
      return BitCast(halves, hn::ShiftRight<1>(BitCast(unsigned_halves, is_sharp ? hn::ShiftRight<15>(high) : high)));
    };
    across[part] = fraction_of(x);
    down[part] = fraction_of(y);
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

// Each step is a short loop over all the blocks, so that the processor has many of them under way at once.
class Painter {
 public:
  HWY_INLINE Painter(const Paintwork& work, std::span<const Block> blocks) : work_(work), blocks_(blocks) {}

  HWY_INLINE void paint(Tile& tile) {
    weigh();
    colour(0, result_);
    if (work_.coats[0].test != AlphaTest::None && !cut_holes(tile)) return;
    for (std::size_t number = 1; number < work_.coats.size(); ++number) {
      colour(number, coat_);
      add(work_.coats[number]);
    }
    with_blend(work_.coats[0].blend, [&](Blend blend) MESQUITE_VECTOR_LAMBDA {
      for_each_part([&](std::size_t i, std::size_t part) MESQUITE_VECTOR_LAMBDA {
        Argb* const place = &tile.colours[blocks_[i].place * block_pixels + part * lanes];
        const Words under = Load(words, place);
        const Words own = packed(blended(blend, result_[i][part], unpacked(under)));
        Store(IfThenElse(choice_of(weights_[i].mask, part), own, under), words, place);
      });
    });
  }

 private:
  using Layer = std::array<std::array<Colours, parts>, most_blocks_at_once>;

  struct Weights {
    alignas(64) std::array<float, block_pixels> second;
    alignas(64) std::array<float, block_pixels> third;
    alignas(64) std::array<float, block_pixels> distance;
    const Triangle* triangle;
    std::uint16_t mask;
  };

  // One coat's samples at a triangle's corners.
  struct Corners {
    const Sample& first;
    const Sample& second;
    const Sample& third;
  };

  HWY_INLINE void for_each_part(const auto& use) const {
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
      for (std::size_t part = 0; part < parts; ++part) use(i, part);
    }
  }

  HWY_INLINE Floats columns_of(std::size_t i) const { return all(blocks_[i].x) + columns_in_block(); }
  HWY_INLINE Floats rows_of(std::size_t i, std::size_t part) const { return all(blocks_[i].y) + rows_in_block(part); }

  HWY_INLINE Corners corners_of(std::size_t coat, std::size_t i) const {
    const Sample* const samples = work_.samples + coat;
    const auto& corners = weights_[i].triangle->corners;
    return {samples[corners[0]], samples[corners[1]], samples[corners[2]]};
  }

  HWY_INLINE Floats along(int axis, const Corners& corners, std::size_t i, std::size_t part) const {
    const Floats first = all(corners.first.place[axis]);
    return first + (all(corners.second.place[axis]) - first) * Load(floats, &weights_[i].second[part * lanes]) +
           (all(corners.third.place[axis]) - first) * Load(floats, &weights_[i].third[part * lanes]);
  }

  HWY_INLINE void weigh() {
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
      const Triangle& triangle = work_.triangles[blocks_[i].triangle];
      Weights& weights = weights_[i];
      const Floats x = columns_of(i);
      for (std::size_t part = 0; part < parts; ++part) {
        const Floats y = rows_of(i, part);
        const Floats distance = all(1) / value_at(triangle.total, x, y);
        Store(value_at(triangle.second, x, y) * distance, floats, &weights.second[part * lanes]);
        Store(value_at(triangle.third, x, y) * distance, floats, &weights.third[part * lanes]);
        Store(distance, floats, &weights.distance[part * lanes]);
      }
      weights.triangle = &triangle;
      weights.mask = blocks_[i].mask;
    }
  }

  // The lanes are s and t across the screen, and then s and t down it.
  HWY_INLINE float spread_on(const Sheet::Level& level, const Corners& corners, std::size_t i) const {
    const auto twice = [](const float& first) MESQUITE_VECTOR_LAMBDA {
      const auto pair = LoadU(hn::Half<decltype(four)>(), &first);
      return Combine(four, pair, pair);
    };
    const auto doubled = [](const Slope& slope) MESQUITE_VECTOR_LAMBDA {
      const Four pair = ZeroExtendVector(four, LoadU(hn::Half<decltype(four)>(), &slope.across));
      return InterleaveLower(four, pair, pair);
    };
    const Weights& weights = weights_[i];
    const Triangle& triangle = *weights.triangle;
    const int pixel = spokesman_of(blocks_[i].mask);
    const auto step_towards = [&](const Sample& corner, const Slope& slope, float weight) MESQUITE_VECTOR_LAMBDA {
      return (twice(corner.place.x) - twice(corners.first.place.x)) *
             ((doubled(slope) - Set(four, weight) * doubled(triangle.total)) * Set(four, weights.distance[pixel]));
    };
    const Four step = (step_towards(corners.second, triangle.second, weights.second[pixel]) +
                       step_towards(corners.third, triangle.third, weights.third[pixel])) *
                      twice(level.width);
    const Four sums = step * step + Shuffle2301(step * step);
    const float across = GetLane(sums);
    const float down = GetLane(Shuffle1032(sums));
    return across > down ? across : down;
  }

  HWY_INLINE void sample(std::size_t coat, Layer& layer) {
    const Sheet& sheet = *work_.coats[coat].sheet;
    const Sheet::Level* const levels = sheet.levels.data();
    const bool is_sharp = sheet.filter == Filter::Nearest;
    const bool repeats = sheet.repeats;
    std::array<Detail, most_blocks_at_once> details{};
    for (std::size_t i = 0; i < blocks_.size() && sheet.levels.size() > 1; ++i)
      details[i] = detail_for(sheet, spread_on(levels[0], corners_of(coat, i), i));

    for (std::size_t i = 0; i < blocks_.size(); ++i) {
      const Corners corners = corners_of(coat, i);
      const auto [level, part_of_next] = details[i];
      for (std::size_t part = 0; part < parts; ++part) {
        const Floats s = along(0, corners, i, part);
        const Floats t = along(1, corners, i, part);
        const Floats within_s = unit(repeats ? s - Floor(s) : s);
        const Floats within_t = unit(repeats ? t - Floor(t) : t);
        taps_[i].aim(levels[level], is_sharp, part, within_s, within_t);
        if (part_of_next != 0) coarser_taps_[i].aim(levels[level + 1], false, part, within_s, within_t);
      }
    }

    const Argb* const texels = sheet.texels.data();
    for_each_part([&](std::size_t i, std::size_t part) MESQUITE_VECTOR_LAMBDA {
      const Colours fine = taps_[i].read(texels, part);
      const std::int16_t share = details[i].part_of_next;
      layer[i][part] = share == 0 ? fine : mixed(fine, coarser_taps_[i].read(texels, part), Set(halves, share));
    });
  }

  HWY_INLINE Colours light_at(Colours colour, const Corners& corners, std::size_t i, std::size_t part) const {
    const Floats x = along(0, corners, i, part);
    const Floats y = along(1, corners, i, part);
    const Floats square = x * x + y * y;
    const Floats strength = all(spot::core) / Max(square, all(spot::core)) *
                            unit(all(spot::rim) - all(spot::rim_steepness) * square) *
                            unit(all(2) - all(2) * Abs(along(2, corners, i, part)));
    return mixed({Zero(halves), Zero(halves)}, colour, part_of(strength));
  }

  HWY_INLINE Colours fog_at(Colours colour, const Corners& corners, std::size_t i, std::size_t part) const {
    const Halves share = part_of(Sqrt(unit(along(0, corners, i, part) * along(1, corners, i, part))));
    return {colour.blue_and_red, OddEven(MulFixedPoint15(Set(halves, 255), share), colour.green_and_alpha)};
  }

  HWY_INLINE Colours tint_at(const Corners& corners, std::size_t i, std::size_t part) const {
    const Halves second_part = part_of(Load(floats, &weights_[i].second[part * lanes]));
    const Halves third_part = part_of(Load(floats, &weights_[i].third[part * lanes]));
    const auto between = [&](Halves Colours::* channels) MESQUITE_VECTOR_LAMBDA {
      const Halves first = unpacked(corners.first.tint).*channels;
      const Halves sum = first + MulFixedPoint15(unpacked(corners.second.tint).*channels - first, second_part) +
                         MulFixedPoint15(unpacked(corners.third.tint).*channels - first, third_part);
      return Min(Max(sum, Zero(halves)), Set(halves, 255));
    };
    return {between(&Colours::blue_and_red), between(&Colours::green_and_alpha)};
  }

  HWY_NOINLINE void colour(std::size_t number, Layer& layer) {
    const Coat coat = work_.coats[number];
    const Colours own = unpacked(coat.colour);
    if (coat.source == Coat::Source::Picture) {
      sample(number, layer);
    } else {
      for_each_part([&](std::size_t i, std::size_t part) MESQUITE_VECTOR_LAMBDA {
        if (coat.source == Coat::Source::Plain) {
          layer[i][part] = own;
        } else {
          const Corners corners = corners_of(number, i);
          layer[i][part] =
              coat.source == Coat::Source::Light ? light_at(own, corners, i, part) : fog_at(own, corners, i, part);
        }
      });
    }
    if (coat.tint == Coat::Tint::None) return;
    for_each_part([&](std::size_t i, std::size_t part) MESQUITE_VECTOR_LAMBDA {
      layer[i][part] =
          times(layer[i][part], coat.tint == Coat::Tint::Even ? own : tint_at(corners_of(number, i), i, part));
    });
  }

  // Returns whether any pixel is left.
  HWY_INLINE bool cut_holes(Tile& tile) {
    unsigned left = 0;
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
      unsigned mask = 0;
      for (std::size_t part = 0; part < parts; ++part) {
        auto shows =
            RebindMask(floats, And(choice_of(blocks_[i].mask, part), passing(work_.coats[0].test, result_[i][part])));
        if (work_.settles_depth) {
          float* const place = &tile.nearness[blocks_[i].place * block_pixels + part * lanes];
          const Floats old = Load(floats, place);
          const Floats own = value_at(weights_[i].triangle->nearness, columns_of(i), rows_of(i, part));
          shows = And(shows, own >= old);
          Store(IfThenElse(shows, own, old), floats, place);
        }
        mask |= mask_of(shows, part);
      }
      weights_[i].mask = static_cast<std::uint16_t>(mask);
      left |= mask;
    }
    return left != 0;
  }

  HWY_INLINE void add(Coat coat) {
    with_blend(coat.blend, [&](Blend blend) MESQUITE_VECTOR_LAMBDA {
      for_each_part([&](std::size_t i, std::size_t part) MESQUITE_VECTOR_LAMBDA {
        const Colours own = coat_[i][part];
        Colours& under = result_[i][part];
        const Colours both = blended(blend, own, under);
        under = coat.test == AlphaTest::None ? both : chosen(passing(coat.test, own), both, under);
      });
    });
  }

  Paintwork work_;
  std::span<const Block> blocks_;
  std::array<Weights, most_blocks_at_once> weights_;
  std::array<Taps, most_blocks_at_once> taps_;
  std::array<Taps, most_blocks_at_once> coarser_taps_;
  Layer coat_;
  Layer result_;
};

void paint(const Paintwork& work, std::span<const Block> blocks, Tile& tile) { Painter(work, blocks).paint(tile); }

// The stores go past the cache where they are aligned, so that they need not wait for memory.
void write(const Tile& tile, Lines<std::uint8_t> rows) {
  constexpr hn::Full128<Argb> row_of_block;
  constexpr hn::Full128<std::uint8_t> its_bytes;
  const int width = tile.bounds.columns.size();
  if (width % block_side != 0) return plain_kernels.write(tile, rows);
  for (int y = 0; y < tile.bounds.rows.size(); ++y) {
    const Argb* from = &tile.colours[pixel_of(0, y)];
    const bool is_aligned = reinterpret_cast<std::uintptr_t>(rows[y]) % 16 == 0;
    for (std::uint8_t *to = rows[y], *end = to + width * sizeof(Argb); to != end; to += 16, from += block_pixels) {
      const auto colours = BitCast(its_bytes, Load(row_of_block, from) | Set(row_of_block, opaque));
      is_aligned ? Stream(colours, its_bytes, to) : StoreU(colours, its_bytes, to);
    }
  }
  hwy::FlushStream();
}

}  // namespace

const Kernels kernels{cover, paint, write};

}  // namespace mesquite::render::software::shaded::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace mesquite::render::software::shaded {

const Kernels& kernels_named(std::string_view name) {
  const std::array<std::pair<std::int64_t, const Kernels*>, 4> compiled{{{HWY_AVX3_DL, HWY_CHOOSE_AVX3_DL(kernels)},
                                                                         {HWY_AVX2, HWY_CHOOSE_AVX2(kernels)},
                                                                         {HWY_SSE4, HWY_CHOOSE_SSE4(kernels)},
                                                                         {HWY_NEON, HWY_CHOOSE_NEON(kernels)}}};
  for (const auto& [target, kernels] : compiled)
    if (kernels != nullptr && name == hwy::TargetName(target)) return *kernels;
  return plain_kernels;
}

}  // namespace mesquite::render::software::shaded
#endif
