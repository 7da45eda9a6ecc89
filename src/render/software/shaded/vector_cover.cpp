// Which pixels a triangle covers, in SIMD. Highway includes this file again for each instruction set.
#include <array>

#include "render/software/shaded/kernels.hpp"
#include "render/software/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/software/shaded/vector_cover.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_AVX3_DL || HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSE4 || HWY_TARGET == HWY_NEON
#include "render/software/shaded/vector_colours.hpp"

HWY_BEFORE_NAMESPACE();
namespace mesquite::render::software::shaded::HWY_NAMESPACE {
namespace {

// From a number for each row of a block, that of each pixel.
HWY_INLINE Floats by_row(const float* numbers, std::size_t part) {
  const Words rows = BitCast(words, rows_in_block(part) + all(integer_bias)) & Set(words, 3);
  const Words from = rows * Set(words, 0x0404'0404) + Set(words, 0x0302'0100);
  return BitCast(floats, TableLookupBytes(BitCast(bytes, LoadDup128(floats, numbers)), BitCast(bytes, from)));
}

// The columns that a triangle covers in each row, from the top of a block. They count from the first of its bounds.
struct Spans {
  HWY_INLINE Spans(const Triangle& triangle, Rect bounds, int top) {
    const auto each = [](int value) MESQUITE_VECTOR_LAMBDA { return ConvertTo(floats, Set(integers, value)); };
    const Floats origin = each(triangle.bounds.columns.first);
    Floats y = each(top) + rows_in_block(0) * all(block_side) + columns_in_block();
    for (int row = 0; top + row < bounds.rows.end; row += lanes, y += all(lanes)) {
      const auto on = [&](const Edge& edge)
                          MESQUITE_VECTOR_LAMBDA { return all(edge.x) + (y - all(edge.y)) * all(edge.lean); };
      const Floats one_side = on(triangle.whole);
      const Floats other_side = IfThenElse(y < all(triangle.lower.y), on(triangle.upper), on(triangle.lower));
      const Floats left = Max(Ceil(Min(one_side, other_side)), each(bounds.columns.first));
      const Floats right = Min(Ceil(Max(one_side, other_side)), each(bounds.columns.end));
      const auto is_used = And(left < right, And(y >= each(bounds.rows.first), y < each(bounds.rows.end)));
      Floats first = IfThenElse(is_used, left, each(bounds.columns.end));
      Floats end = IfThenElseZero(is_used, right);
      Store(first - origin, floats, &firsts[row]);
      Store(end - origin, floats, &ends[row]);
      first = Min(first, Shuffle2301(first));
      end = Max(end, Shuffle2301(end));
      Store(ConvertTo(integers, Min(first, Shuffle1032(first))) & Set(integers, -block_side), integers,
            &block_firsts[row]);
      Store(ConvertTo(integers, Max(end, Shuffle1032(end))), integers, &block_ends[row]);
    }
  }

  alignas(64) std::array<float, tile_height> firsts;
  alignas(64) std::array<float, tile_height> ends;
  // Of the blocks that each row is in. These count from the left of the screen.
  alignas(64) std::array<std::int32_t, tile_height> block_firsts;
  alignas(64) std::array<std::int32_t, tile_height> block_ends;
};

template <DepthRule::Test test, bool writes>
Block* cover_by(const Triangle& triangle, std::uint16_t number, Tile& tile, Block* blocks) {
  const Rect bounds = triangle.bounds & tile.bounds;
  const int top = bounds.rows.first & -block_side;
  const Spans spans(triangle, bounds, top);
  const Slope nearness = triangle.nearness;
  const int origin_x = triangle.bounds.columns.first;
  const int origin_y = triangle.bounds.rows.first;
  for (int row = 0; top + row < bounds.rows.end; row += block_side) {
    const int y = top + row - origin_y;
    std::array<Floats, parts> firsts;
    std::array<Floats, parts> ends;
    std::array<Floats, parts> starts;
    for (std::size_t part = 0; part < parts; ++part) {
      firsts[part] = by_row(&spans.firsts[row], part);
      ends[part] = by_row(&spans.ends[row], part);
      starts[part] = all(nearness.start) + all(nearness.down) * (all(static_cast<float>(y)) + rows_in_block(part));
    }
    const int left = spans.block_firsts[row];
    std::size_t place = place_of(left, top + row);
    Floats columns = all(static_cast<float>(left - origin_x)) + columns_in_block();
    for (int x = left, end = spans.block_ends[row]; x < end; x += block_side, ++place, columns += all(block_side)) {
      unsigned mask = 0;
      for (std::size_t part = 0; part < parts; ++part) {
        float* const depths = &tile.nearness[place * block_pixels + part * lanes];
        const Floats old = Load(floats, depths);
        const Floats own = starts[part] + all(nearness.across) * columns;
        auto shows = And(columns >= firsts[part], columns < ends[part]);
        if (test != DepthRule::Test::None) shows = And(shows, test == DepthRule::Test::Equal ? own == old : own >= old);
        if (writes) Store(IfThenElse(shows, own, old), floats, depths);
        mask |= mask_of(shows, part);
      }
      *blocks = {number, static_cast<std::uint16_t>(mask), static_cast<std::uint16_t>(place),
                 static_cast<std::int16_t>(x - origin_x), static_cast<std::int16_t>(y)};
      blocks += mask != 0 ? 1 : 0;
    }
  }
  return blocks;
}

}  // namespace

Block* cover(const Triangle& triangle, std::uint16_t number, DepthRule rule, Tile& tile, Block* blocks) {
  using Test = DepthRule::Test;
  if (rule.test == Test::None) return cover_by<Test::None, false>(triangle, number, tile, blocks);
  if (rule.test == Test::Equal) return cover_by<Test::Equal, false>(triangle, number, tile, blocks);
  return rule.writes ? cover_by<Test::AsNear, true>(triangle, number, tile, blocks)
                     : cover_by<Test::AsNear, false>(triangle, number, tile, blocks);
}

}  // namespace mesquite::render::software::shaded::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
