// Columns and transposes in SIMD, and each instruction set's table of kernels.
// Highway includes this file again for each instruction set.
#include <array>
#include <bit>
#include <cstdlib>
#include <utility>

#include "base/late_function.hpp"
#include "base/text.hpp"
#include "render/software/kernels.hpp"
#include "render/software/plain_kernels.hpp"
#include "render/software/sector/masked_columns.hpp"
#include "render/software/sector/wall_kernels.hpp"
#include "render/software/vector_targets.hpp"
#include "scene/viewport.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/software/vector_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_AVX3_DL || HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSE4 || HWY_TARGET == HWY_NEON
#include "render/software/vector_bytes.hpp"
#if HWY_TARGET == HWY_AVX3_DL
#include "render/software/wide_kernels.hpp"
#endif

namespace mesquite::render::software::sector::HWY_NAMESPACE {
extern const WallKernels wall_kernels;
}

HWY_BEFORE_NAMESPACE();
namespace mesquite::render::software::HWY_NAMESPACE {

extern const RowKernels row_kernels;
extern const lightmap::RunKernels run_kernels;
void draw_spans(std::span<const Span> spans);

namespace {

HWY_INLINE Vector lit_as(Vector texels, const Column& column) {
  return column.light == nullptr ? texels : lit(texels, column.light, column.colour_count);
}

HWY_INLINE Counter rows_of(std::uint32_t position, std::uint32_t step) {
  constexpr int shift = 24 - Column::fraction_bits;
  return {position << shift, step << shift};
}

// Some of a column's texels, lit and with their repeats written out. Its neighbours on the screen often show the same.
class LitTexels {
 public:
  // From `first` to `last`, which may lie past the mask.
  HWY_INLINE const std::uint8_t* get(const Column& column, int first, int last) {
    if (column.texels != source_ || column.light != light_ || column.mask != mask_ || first < first_ || last >= end_) {
      source_ = column.texels;
      light_ = column.light;
      mask_ = column.mask;
      first_ = first / lanes * lanes;
      for (end_ = first_; end_ <= last; end_ += lanes)
        Store(lit_as(LoadU(bytes, column.texels + (end_ & column.mask)), column), bytes, &texels_[end_ - first_]);
    }
    return &texels_[first - first_];
  }

 private:
  const std::uint8_t* source_ = nullptr;
  const formats::ColourMap* light_ = nullptr;
  int mask_ = 0;
  int first_ = 0;
  int end_ = 0;
  alignas(lanes) std::array<std::uint8_t, scene::max_viewport_side + 4 * lanes> texels_;
};

// For at most a texel to a pixel, so that a block of pixels shows at most a block of texels.
class Magnifier {
 public:
  HWY_INLINE Magnifier(const std::uint8_t* first_texel, std::uint32_t position, std::uint32_t step)
      : rows_(rows_of(position, step)),
        texels_(first_texel),
        position_(position % (1U << Column::fraction_bits)),
        block_step_(std::uint64_t{block} * step) {}

  HWY_INLINE Vector next() {
    const Vector texels = load_blocks(texels_ + (position_ >> Column::fraction_bits),
                                      texels_ + ((position_ + block_step_) >> Column::fraction_bits));
    position_ += lanes / block * block_step_;
    const Vector row = rows_.next();
    return TableLookupBytes(texels, row - TableLookupBytes(row, Zero(bytes)));
  }

 private:
  Counter rows_;
  const std::uint8_t* texels_;
  std::uint64_t position_;
  std::uint64_t block_step_;
};

HWY_INLINE void draw_magnified(const Column& column, const std::uint8_t* first_texel) {
  Magnifier magnifier(first_texel, column.position, column.step);
  store_all(column.count, column.pixels, [&]() MESQUITE_VECTOR_LAMBDA { return magnifier.next(); });
}

// For any step, among the first 128 texels.
HWY_INLINE void draw_minified(const Column& column) {
  Counter rows = rows_of(column.position, column.step);
  store_all(column.count, column.pixels, [&]() MESQUITE_VECTOR_LAMBDA {
    return lit_as(look_up<128>(column.texels, rows.next() & Set(bytes, 127)), column);
  });
}

HWY_INLINE void draw_column(const Column& column, LitTexels& lit_texels) {
  constexpr int shortest_worthwhile = 8;
  if (column.count < shortest_worthwhile) return plain::draw_column(column);
  const std::uint64_t start = column.position & ((std::uint64_t{column.mask + 1U} << Column::fraction_bits) - 1);
  const std::uint64_t first = start >> Column::fraction_bits;
  const std::uint64_t last = (start + (column.count - 1) * std::uint64_t{column.step}) >> Column::fraction_bits;
  const bool needs_clamping = column.last < column.mask && last > column.last;
  if (needs_clamping) return plain::draw_column(column);
  if (column.step <= 1U << Column::fraction_bits) {
    const bool is_as_stored = column.light == nullptr && last <= column.mask;
    return draw_magnified(column, is_as_stored
                                      ? column.texels + first
                                      : lit_texels.get(column, static_cast<int>(first), static_cast<int>(last)));
  }
  if (column.mask == 127 || last < 128) return draw_minified(column);
  plain::draw_column(column);
}

HWY_INLINE void draw_with_copies(const Column& column, std::ptrdiff_t stride, LitTexels& lit_texels) {
  draw_column(column, lit_texels);
  for (int copy = 1; copy < column.width; ++copy) {
    const std::uint8_t* from = column.pixels;
    store_all(column.count, column.pixels + copy * stride,
              [&]() MESQUITE_VECTOR_LAMBDA { return LoadU(bytes, std::exchange(from, from + lanes)); });
  }
}

void copy_picture(const formats::Picture& picture, Lines<std::uint8_t> to, int rows) {
  const std::uint8_t* const texels = picture.pixels.data();
  const formats::Picture::Run* const runs = picture.runs.data();
  const std::uint32_t* const starts = picture.column_starts.data();
  const int width = picture.width;
  std::uint32_t number = starts[0];
  for (int x = 0; x < width; ++x) {
    for (const std::uint32_t end = starts[x + 1]; number < end; ++number) {
      const auto [top, length, first] = runs[number];
      const std::uint8_t* from = texels + first;
      if (top >= rows) continue;
      store_all(std::min<int>(length, rows - top), to[x] + top,
                [&]() MESQUITE_VECTOR_LAMBDA { return LoadU(bytes, std::exchange(from, from + lanes)); });
    }
  }
}

// Each part overshoots into the next. What lies below the last is put back.
[[maybe_unused]] void draw_slices(std::span<const Slice> slices, Backdrop backdrop, Lines<std::uint8_t> columns) {
  const Vector ceiling = Set(bytes, backdrop.ceiling_colour);
  const Vector floor = Set(bytes, backdrop.floor_colour);
  for (int x = 0; const Slice& slice : slices) {
    std::uint8_t* const pixels = columns[x++];
    const auto cover = [&](Interval rows, auto next) MESQUITE_VECTOR_LAMBDA {
      for (std::ptrdiff_t y = rows.first; y < rows.end; y += lanes) StoreU(next(), bytes, pixels + y);
    };
    const Vector below = LoadU(bytes, pixels + backdrop.rows.end);
    cover({backdrop.rows.first, slice.wall.first}, [&]() MESQUITE_VECTOR_LAMBDA { return ceiling; });
    if (slice.step <= 1U << Column::fraction_bits) {
      Magnifier magnifier(slice.texels + (slice.position >> Column::fraction_bits), slice.position, slice.step);
      cover(slice.wall, [&]() MESQUITE_VECTOR_LAMBDA { return magnifier.next(); });
    } else {
      Counter rows = rows_of(slice.position, slice.step);
      cover(slice.wall, [&]() MESQUITE_VECTOR_LAMBDA { return look_up<64>(slice.texels, rows.next()); });
    }
    cover({slice.wall.end, backdrop.rows.end}, [&]() MESQUITE_VECTOR_LAMBDA { return floor; });
    StoreU(below, bytes, pixels + backdrop.rows.end);
  }
}

// Turns `lanes` lines of 16 pixels into 16 lines. Each round of interleaving moves one bit from line to lane.
HWY_INLINE void transpose_tile(Lines<const std::uint8_t> from, Lines<std::uint8_t> to) {
  std::array<Vector, block> lines;
#pragma GCC unroll 16
  for (int i = 0; i < block; ++i) lines[i] = load_blocks(from[i], from[i + lanes - block]);
#pragma GCC unroll 4
  for (int round = 0; round < 4; ++round) {
    const std::array<Vector, block> old = lines;
#pragma GCC unroll 8
    for (int i = 0; i < block / 2; ++i) {
      lines[2 * i] = InterleaveLower(bytes, old[i], old[i + block / 2]);
      lines[2 * i + 1] = InterleaveUpper(bytes, old[i], old[i + block / 2]);
    }
  }
#pragma GCC unroll 16
  for (int i = 0; i < block; ++i) StoreU(lines[i], bytes, to[i]);
}

}  // namespace

// The last tile in each direction steps back to overlap its neighbour.
void transpose(Lines<const std::uint8_t> from, Lines<std::uint8_t> to, int count, int length) {
  if (count < lanes || length < block) return plain::transpose(from, to, count, length);
  for (int next_along = 0; next_along < length; next_along += block) {
    const int along = std::min(next_along, length - block);
    for (int next_line = 0; next_line < count; next_line += lanes) {
      const int line = std::min(next_line, count - lanes);
      transpose_tile(from.from(line, along), to.from(along, line));
    }
  }
}

void draw_columns(std::span<const Column> columns, std::ptrdiff_t stride) {
  LitTexels lit_texels;
  for (const Column& column : columns) draw_with_copies(column, stride, lit_texels);
}

HWY_FLATTEN void draw_masked(const sector::MaskedColumns& masked) {
  LitTexels lit_texels;
  masked.for_each_part([&](const Column& part) HWY_ATTR { draw_with_copies(part, masked.pixels.stride, lit_texels); });
}

void draw_wall(const sector::WallColumns& wall) {
  LitTexels lit_texels;
  for (int i = 0; i < wall.count; ++i)
    if (!wall.rows[i].empty()) draw_column(wall.column(i), lit_texels);
}

#if HWY_TARGET == HWY_AVX3_DL
const Kernels kernels{hwy::TargetName(HWY_TARGET),
                      wide::draw_columns,
                      wide::draw_slices,
                      wide::draw_wall,
                      wide::draw_masked,
                      wide::draw_spans,
                      copy_picture,
                      wide::transpose,
                      &wide::row_kernels,
                      &sector::HWY_NAMESPACE::wall_kernels,
                      &run_kernels};
#else
const Kernels kernels{hwy::TargetName(HWY_TARGET),
                      draw_columns,
                      draw_slices,
                      draw_wall,
                      draw_masked,
                      draw_spans,
                      copy_picture,
                      transpose,
                      &row_kernels,
                      &sector::HWY_NAMESPACE::wall_kernels,
                      &run_kernels};
#endif

}  // namespace mesquite::render::software::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace mesquite::render::software {

std::vector<const Kernels*> supported_kernels() {
  const std::array<std::pair<std::int64_t, const Kernels*>, 4> compiled{{{HWY_AVX3_DL, HWY_CHOOSE_AVX3_DL(kernels)},
                                                                         {HWY_AVX2, HWY_CHOOSE_AVX2(kernels)},
                                                                         {HWY_SSE4, HWY_CHOOSE_SSE4(kernels)},
                                                                         {HWY_NEON, HWY_CHOOSE_NEON(kernels)}}};
  // Highway's library spends milliseconds on measuring the clock as it loads, which only drawing should wait for.
  static const LateFunction<decltype(hwy::SupportedTargets)> supported_targets("libhwy.so.1",
                                                                               "_ZN3hwy16SupportedTargetsEv");
  std::vector<const Kernels*> supported;
  for (const auto& [target, kernels] : compiled)
    if (kernels != nullptr && (supported_targets() & target) != 0) supported.push_back(kernels);
  supported.push_back(&plain_kernels);
  if (const char* const widest = std::getenv("MESQUITE_KERNELS")) {
    const auto named = std::ranges::find_if(
        supported, [&](const Kernels* kernels) { return equal_ignoring_case(kernels->name, widest); });
    if (named != supported.end()) supported.erase(supported.begin(), named);
  }
  return supported;
}

}  // namespace mesquite::render::software
#endif
