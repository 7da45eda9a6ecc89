// Paints blocks, in SIMD. Highway includes this file again for each instruction set.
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
#include "render/software/shaded/vector_taps.hpp"

HWY_BEFORE_NAMESPACE();
namespace mesquite::render::software::shaded::HWY_NAMESPACE {

Block* cover(const Triangle& triangle, std::uint16_t number, DepthRule rule, Tile& tile, Block* blocks);

namespace {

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
        Store(IfThenElse(choice_of(masks_[i], part), own, under), words, place);
      });
    });
  }

 private:
  using Layer = std::array<std::array<Colours, parts>, most_blocks_at_once>;

  // A number for each block, with room for a vector to overshoot.
  template <class Number>
  using ByBlock = std::array<Number, most_blocks_at_once + lanes>;

  // Of the second and third corners.
  struct Weights {
    std::array<Floats, parts> second;
    std::array<Floats, parts> third;
  };

  // Blocks of one triangle.
  struct Stretch {
    const Triangle* triangle;
    std::uint32_t first;
    std::uint32_t end;
  };

  // One number of a coat's samples, over a triangle.
  struct Ramp {
    HWY_INLINE Floats at(const Weights& weights, std::size_t part) const {
      return first + to_second * weights.second[part] + to_third * weights.third[part];
    }

    Floats first;
    Floats to_second;
    Floats to_third;
  };

  // One coat's samples at a triangle's corners.
  struct Corners {
    HWY_INLINE Ramp along(float Vec3::* axis) const {
      const Floats start = all(first.place.*axis);
      return {start, all(second.place.*axis) - start, all(third.place.*axis) - start};
    }

    const Sample& first;
    const Sample& second;
    const Sample& third;
  };

  HWY_INLINE void for_each_part(const auto& use) const {
    for (std::size_t i = 0, count = blocks_.size(); i < count; ++i) {
      for (std::size_t part = 0; part < parts; ++part) use(i, part);
    }
  }

  HWY_INLINE Floats columns_of(std::size_t i) const { return all(blocks_[i].x) + columns_in_block(); }
  HWY_INLINE Floats rows_of(std::size_t i, std::size_t part) const { return all(blocks_[i].y) + rows_in_block(part); }

  HWY_INLINE void for_each_stretch(std::size_t coat, const auto& use) const {
    const Sample* const samples = work_.samples + coat;
    for (const Stretch stretch : std::span(stretches_.data(), stretch_count_)) {
      const auto& corners = stretch.triangle->corners;
      use(stretch, Corners{samples[corners[0]], samples[corners[1]], samples[corners[2]]});
    }
  }

  HWY_INLINE static void for_each_part(Stretch stretch, const auto& use) {
    for (std::size_t i = stretch.first; i < stretch.end; ++i) {
      for (std::size_t part = 0; part < parts; ++part) use(i, part);
    }
  }

  HWY_INLINE void weigh() {
    const std::span<const Block> blocks = blocks_;
    std::size_t count = 0;
    for (std::uint32_t i = 0; i < blocks.size(); ++i) {
      const Block& block = blocks[i];
      const Triangle& triangle = work_.triangles[block.triangle];
      stretches_[count] = {&triangle, i, 0};
      count += i == 0 || block.triangle != blocks[i - 1].triangle ? 1 : 0;
      stretches_[count - 1].end = i + 1;
      masks_[i] = block.mask;
      const int spokesman = spokesman_of(block.mask);
      spokesmen_x_[i] = block.x + spokesman % block_side;
      spokesmen_y_[i] = block.y + spokesman / block_side;
      const Floats x = columns_of(i);
      for (std::size_t part = 0; part < parts; ++part) {
        const Floats y = rows_of(i, part);
        const Floats distance = all(1) / value_at(triangle.total, x, y);
        weights_[i].second[part] = value_at(triangle.second, x, y) * distance;
        weights_[i].third[part] = value_at(triangle.third, x, y) * distance;
      }
    }
    stretch_count_ = count;
  }

  // Here each lane is a block.
  HWY_INLINE Floats spreads_from(std::size_t i, const Triangle& triangle, const Corners& corners,
                                 const Sheet::Level& level) const {
    const Floats x = ConvertTo(floats, LoadU(integers, &spokesmen_x_[i]));
    const Floats y = ConvertTo(floats, LoadU(integers, &spokesmen_y_[i]));
    const Floats distance = all(1) / value_at(triangle.total, x, y);
    const Floats second = value_at(triangle.second, x, y) * distance;
    const Floats third = value_at(triangle.third, x, y) * distance;
    const auto along = [&](float Slope::* way) MESQUITE_VECTOR_LAMBDA {
      const Floats second_step = (all(triangle.second.*way) - second * all(triangle.total.*way)) * distance;
      const Floats third_step = (all(triangle.third.*way) - third * all(triangle.total.*way)) * distance;
      const auto square_of = [&](const Ramp& ramp, float size) MESQUITE_VECTOR_LAMBDA {
        const Floats step = (ramp.to_second * second_step + ramp.to_third * third_step) * all(size);
        return step * step;
      };
      return square_of(corners.along(&Vec3::x), level.width) + square_of(corners.along(&Vec3::y), level.height);
    };
    return Max(along(&Slope::across), Max(along(&Slope::down), all(spread_of_a_texel)));
  }

  HWY_INLINE void choose_levels(std::size_t coat, const Sheet& sheet) {
    const Words last = Set(words, static_cast<std::uint32_t>(sheet.levels.size() - 1) << level_fraction_bits);
    const Words lift = Set(words, level_lift(sheet) - std::bit_cast<std::uint32_t>(spread_of_a_texel));
    const Words kept = Set(words, kept_of_level(sheet));
    for_each_stretch(coat, [&](Stretch stretch, const Corners& corners) MESQUITE_VECTOR_LAMBDA {
      for (std::size_t i = stretch.first; i < stretch.end; i += lanes) {
        const Words bits = BitCast(words, spreads_from(i, *stretch.triangle, corners, sheet.levels[0])) + lift;
        StoreU(Min(hn::ShiftRight<24 - level_fraction_bits>(bits), last) & kept, words, &levels_[i]);
      }
    });
  }

  template <bool is_sharp>
  HWY_INLINE void aim(std::size_t coat, const Sheet& sheet) {
    const Sheet::Level* const levels = sheet.levels.data();
    const bool repeats = sheet.repeats;
    const auto within = [&](Floats turns) MESQUITE_VECTOR_LAMBDA {
      return repeats ? Max(turns - Floor(turns), Zero(floats)) : unit(turns);
    };
    std::size_t count = 0;
    for_each_stretch(coat, [&](Stretch stretch, const Corners& corners) MESQUITE_VECTOR_LAMBDA {
      const Ramp across = corners.along(&Vec3::x);
      const Ramp down = corners.along(&Vec3::y);
      for (std::size_t i = stretch.first; i < stretch.end; ++i) {
        const Sheet::Level* const level = levels + (levels_[i] >> level_fraction_bits);
        const bool is_between = part_of_next(levels_[i]) != 0;
        for (std::size_t part = 0; part < parts; ++part) {
          const Floats s = within(across.at(weights_[i], part));
          const Floats t = within(down.at(weights_[i], part));
          taps_[i].aim<is_sharp>(level[0], part, s, t);
          if (is_between) coarser_taps_[i].aim<false>(level[1], part, s, t);
        }
        between_[count] = static_cast<std::uint32_t>(i);
        count += is_between ? 1 : 0;
      }
    });
    between_count_ = count;
  }

  HWY_INLINE void sample(std::size_t coat, Layer& layer) {
    const Sheet& sheet = *work_.coats[coat].sheet;
    const bool has_levels = sheet.levels.size() > 1;
    has_levels ? choose_levels(coat, sheet) : levels_.fill(0);
    sheet.filter == Filter::Nearest ? aim<true>(coat, sheet) : aim<false>(coat, sheet);

    const Argb* const texels = sheet.texels.data();
    for (std::size_t i = 0, count = blocks_.size(); i < count; ++i) {
      // A lightmap's texels are mostly much larger than blocks.
      if (!has_levels && taps_[i].is_within_a_cell()) {
        for (std::size_t part = 0; part < parts; ++part) layer[i][part].set(taps_[i].read_one_cell(texels, part));
      } else {
        for (std::size_t part = 0; part < parts; ++part) layer[i][part].set(taps_[i].read(texels, part));
      }
    }
    for (const std::size_t i : std::span(between_.data(), between_count_)) {
      const Halves share = Set(halves, part_of_next(levels_[i]));
      for (std::size_t part = 0; part < parts; ++part)
        layer[i][part].set(mixed(layer[i][part], coarser_taps_[i].read(texels, part), share));
    }
  }

  HWY_INLINE void light(std::size_t coat, const Colours& colour, Layer& layer) const {
    for_each_stretch(coat, [&](Stretch stretch, const Corners& corners) MESQUITE_VECTOR_LAMBDA {
      const std::array ways{corners.along(&Vec3::x), corners.along(&Vec3::y), corners.along(&Vec3::z)};
      for_each_part(stretch, [&](std::size_t i, std::size_t part) MESQUITE_VECTOR_LAMBDA {
        const Floats x = ways[0].at(weights_[i], part);
        const Floats y = ways[1].at(weights_[i], part);
        const Floats square = x * x + y * y;
        const Floats strength = all(spot::core) / Max(square, all(spot::core)) *
                                unit(all(spot::rim) - all(spot::rim_steepness) * square) *
                                unit(all(2) - all(2) * Abs(ways[2].at(weights_[i], part)));
        layer[i][part].set(mixed({Zero(halves), Zero(halves)}, colour, part_of(strength)));
      });
    });
  }

  HWY_INLINE void fog(std::size_t coat, const Colours& colour, Layer& layer) const {
    for_each_stretch(coat, [&](Stretch stretch, const Corners& corners) MESQUITE_VECTOR_LAMBDA {
      const Ramp thickness = corners.along(&Vec3::x);
      const Ramp inside = corners.along(&Vec3::y);
      for_each_part(stretch, [&](std::size_t i, std::size_t part) MESQUITE_VECTOR_LAMBDA {
        const Halves share = part_of(Sqrt(unit(thickness.at(weights_[i], part) * inside.at(weights_[i], part))));
        layer[i][part].set(
            {colour.blue_and_red, OddEven(MulFixedPoint15(Set(halves, 255), share), colour.green_and_alpha)});
      });
    });
  }

  HWY_INLINE void tint(std::size_t coat, Layer& layer) const {
    for_each_stretch(coat, [&](Stretch stretch, const Corners& corners) MESQUITE_VECTOR_LAMBDA {
      const Colours first = unpacked(corners.first.tint);
      const Colours second = unpacked(corners.second.tint);
      const Colours third = unpacked(corners.third.tint);
      for_each_part(stretch, [&](std::size_t i, std::size_t part) MESQUITE_VECTOR_LAMBDA {
        const Halves second_part = part_of(weights_[i].second[part]);
        const Halves third_part = part_of(weights_[i].third[part]);
        const auto between = [&](Halves a, Halves b, Halves c) MESQUITE_VECTOR_LAMBDA {
          const Halves sum = a + MulFixedPoint15(b - a, second_part) + MulFixedPoint15(c - a, third_part);
          return Min(Max(sum, Zero(halves)), Set(halves, 255));
        };
        layer[i][part].set(
            times(layer[i][part], {between(first.blue_and_red, second.blue_and_red, third.blue_and_red),
                                   between(first.green_and_alpha, second.green_and_alpha, third.green_and_alpha)}));
      });
    });
  }

  HWY_NOINLINE void colour(std::size_t number, Layer& layer) {
    const Coat& coat = work_.coats[number];
    const Colours own = unpacked(coat.colour);
    switch (coat.source) {
      case Coat::Source::Picture: sample(number, layer); break;
      case Coat::Source::Light: light(number, own, layer); break;
      case Coat::Source::Fog: fog(number, own, layer); break;
      default: for_each_part([&](std::size_t i, std::size_t part) MESQUITE_VECTOR_LAMBDA { layer[i][part].set(own); });
    }
    if (coat.tint == Coat::Tint::OfCorners) tint(number, layer);
    if (coat.tint != Coat::Tint::Even) return;
    for_each_part([&](std::size_t i, std::size_t part)
                      MESQUITE_VECTOR_LAMBDA { layer[i][part].set(times(layer[i][part], own)); });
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
          const Floats own = value_at(work_.triangles[blocks_[i].triangle].nearness, columns_of(i), rows_of(i, part));
          shows = And(shows, own >= old);
          Store(IfThenElse(shows, own, old), floats, place);
        }
        mask |= mask_of(shows, part);
      }
      masks_[i] = static_cast<std::uint16_t>(mask);
      left |= mask;
    }
    return left != 0;
  }

  HWY_INLINE void add(Coat coat) {
    with_blend(coat.blend, [&](Blend blend) MESQUITE_VECTOR_LAMBDA {
      for_each_part([&](std::size_t i, std::size_t part) MESQUITE_VECTOR_LAMBDA {
        const Colours& own = coat_[i][part];
        Colours& under = result_[i][part];
        if (coat.test == AlphaTest::None) return under.set(blended(blend, own, under));
        under.set(chosen(passing(coat.test, own), blended(blend, own, under), under));
      });
    });
  }

  Paintwork work_;
  std::span<const Block> blocks_;
  std::array<Stretch, most_blocks_at_once + 1> stretches_;
  std::size_t stretch_count_ = 0;
  ByBlock<std::uint16_t> masks_;
  ByBlock<std::int32_t> spokesmen_x_{};
  ByBlock<std::int32_t> spokesmen_y_{};
  ByBlock<std::uint32_t> levels_;
  ByBlock<std::uint32_t> between_;  // Blocks that read two levels.
  std::size_t between_count_ = 0;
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
