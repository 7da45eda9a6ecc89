// Columns and spans for AVX-512. In a small picture they are short, and the cost is in mispredicted branches, so these
// do the same work whatever the length and the scale.
#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "render/software/kernels.hpp"
#include "render/software/sector/masked_columns.hpp"
#include "render/software/sector/wall_kernels.hpp"
#include "render/software/vector_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/software/wide_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_AVX3_DL
#include "render/software/wide_kernels.hpp"
#include "render/software/wide_vectors.hpp"

HWY_BEFORE_NAMESPACE();
namespace mesquite::render::software::HWY_NAMESPACE::wide {
namespace {

HWY_INLINE __m512i each_byte(int value) { return _mm512_set1_epi8(static_cast<char>(value)); }
HWY_INLINE __m512i each_word(std::uint32_t value) { return _mm512_set1_epi32(static_cast<int>(value)); }

// Counts by a fixed step in 32 bits, and gives the top eight, a vector at a time. Word `j` of part `k` counts for lane
// 4j + k, so the top bytes come together without moving between words.
class Counter {
 public:
  HWY_INLINE Counter(std::uint32_t start, std::uint32_t step)
      : step_(each_word(step)),
        last_part_(_mm512_add_epi32(each_word(start), _mm512_mullo_epi32(load(last_lanes.data()).raw, step_))) {}

  HWY_INLINE Bytes next() {
    __m512i part = last_part_;
    __m512i tops = part;
#pragma GCC unroll 3
    for (int k = 2; k >= 0; --k) {
      part = _mm512_sub_epi32(part, step_);
      tops = _mm512_mask_shuffle_epi8(tops, 0x1111'1111'1111'1111U << k, part, load(top_bytes.data()).raw);
    }
    last_part_ =
        _mm512_add_epi32(last_part_, _mm512_maskz_slli_epi32(0xFFFF, step_, std::countr_zero(unsigned{lanes})));
    return {tops};
  }

 private:
  static constexpr auto last_lanes = pattern([](int lane) { return lane % 4 == 0 ? lane + 3 : 0; });
  static constexpr auto top_bytes = pattern([](int lane) { return lane % 16 | 3; });

  __m512i step_;
  __m512i last_part_;
};

HWY_INLINE Bytes count_from(std::uint32_t start, std::uint32_t step) { return Counter(start, step).next(); }

HWY_INLINE Bytes lit(Bytes texels, const formats::ColourMap& light, int colour_count) {
  return colour_count <= lanes ? look_up(load(light.data()), texels) : look_up(load_table(light.data()), texels);
}

// `fetch` is given the low eight bits of each pixel's row in the texture.
HWY_INLINE void draw_rows(const Column& column, std::ptrdiff_t stride, auto fetch) {
  constexpr int shift = 24 - Column::fraction_bits;
  Counter rows(column.position << shift, column.step << shift);
  std::uint8_t* pixels = column.pixels;
  int count = column.count;
  do {
    const Bytes texels = fetch(rows.next());
    const Bytes colours = column.light != nullptr ? lit(texels, *column.light, column.colour_count) : texels;
    store_up_to(count, colours, pixels);
    for (int copy = 1; copy < column.width; ++copy) store_up_to(count, colours, pixels + copy * stride);
    pixels += lanes;
  } while ((count -= lanes) > 0);
}

// It reaches only the first 128 texels.
HWY_INLINE void draw_short(const Column& column, std::ptrdiff_t stride) {
  const Bytes first = load(column.texels);
  const Bytes second = load(column.texels + lanes);
  const __m512i last = each_byte(std::min<int>(column.last, 127));
  draw_rows(column, stride, [&](Bytes rows) MESQUITE_VECTOR_LAMBDA {
    return look_up(first, second, {_mm512_min_epu8(_mm512_and_si512(rows.raw, each_byte(127)), last)});
  });
}

// False, with nothing drawn, if it reaches too many texels to hold.
HWY_INLINE bool try_to_draw(const Column& column, std::ptrdiff_t stride) {
  const std::uint64_t start = column.position & ((std::uint64_t{column.mask + 1U} << Column::fraction_bits) - 1);
  const std::uint64_t reach = (start + (column.count - 1) * std::uint64_t{column.step}) >> Column::fraction_bits;
  const std::uint64_t last_row = std::min<std::uint64_t>(reach, column.mask);
  if (last_row < 128) [[likely]] {
    draw_short(column, stride);
    return true;
  }
  const __m512i last = each_byte(std::min<int>(column.last, 255));
  if (last_row > 255 || column.last < 128) return false;
  const std::array<Bytes, 4> texels = load_table(column.texels);
  draw_rows(column, stride,
            [&](Bytes rows) MESQUITE_VECTOR_LAMBDA { return look_up(texels, {_mm512_min_epu8(rows.raw, last)}); });
  return true;
}

HWY_NOINLINE void draw_one(Column column, std::ptrdiff_t stride) { wide::draw_columns({&column, 1}, stride); }

// A wall whose texture repeats within `size` rows. All that its columns differ in is worked out a vector at a time.
template <std::size_t size>
HWY_INLINE void draw_repeating(const sector::WallColumns& wall) {
  namespace hn = hwy::HWY_NAMESPACE;
  constexpr hn::FixedTag<std::int32_t, sector::column_slack> ints;
  constexpr int shift = 24 - Column::fraction_bits;
  const auto all = [&](auto value) MESQUITE_VECTOR_LAMBDA { return Set(ints, static_cast<std::int32_t>(value)); };
  const scene::WallTexture& texture = *wall.texture;
  const std::uint8_t* const all_texels = texture.texels.data();
  const formats::ColourMap* const lights = texture.shades.lit.data();
  const int colour_count = texture.shades.colour_count;
  for (int first = 0; first < wall.count; first += sector::column_slack) {
    struct alignas(lanes) Figures : std::array<std::int32_t, sector::column_slack> {};
    Figures places;
    Figures counts;
    Figures positions;
    Figures steps;
    Figures lower_halves;
    Figures upper_halves;
    const auto rows = LoadU(ints, reinterpret_cast<const std::int32_t*>(wall.rows + first));
    const auto top = rows & all(0xFFFF);
    const auto step = LoadU(ints, wall.samples.steps + first);
    const auto position = all(wall.anchor) + hn::ShiftRight<1>((top + top - all(wall.half_rows_to_horizon)) * step);
    const auto count = hn::ShiftRight<16>(rows) - top;
    Store(Iota(ints, 0) * all(wall.pixels.stride) + top, ints, places.data());
    Store(count, ints, counts.data());
    Store(hn::ShiftLeft<shift>(position), ints, positions.data());
    Store(hn::ShiftLeft<shift>(step), ints, steps.data());
    // The time goes on waiting for texels, so a column that keeps to one line of the cache loads that twice.
    const auto offset = (LoadU(ints, wall.samples.texture_xs + first) & all(texture.column_mask)) * all(texture.rows);
    const auto coarse = [&](auto texels)
                            MESQUITE_VECTOR_LAMBDA { return hn::ShiftRight<Column::fraction_bits - 8>(texels); };
    const auto reach = (coarse(position) & all((lanes << 8) - 1)) +
                       count * (Min(coarse(step) & all(0xFFFFF), all(lanes << 8)) + all(1));
    const auto is_short = reach < all(size == 128 ? lanes << 8 : 0);
    const auto own_half = hn::ShiftRight<Column::fraction_bits>(position) & all(lanes);
    Store(offset + IfThenElseZero(is_short, own_half), ints, lower_halves.data());
    Store(offset + IfThenElse(is_short, own_half, all(lanes)), ints, upper_halves.data());

    std::uint8_t* const corner = wall.pixels[first];
    const std::int32_t* const levels = wall.samples.levels + first;
    for (std::uint64_t shown = (count > Zero(ints)).raw & first_lanes(wall.count - first); shown != 0;
         shown &= shown - 1) {
      const int i = std::countr_zero(shown);
      const std::uint8_t* const texels = all_texels + lower_halves[i];
      const std::uint8_t* const upper = all_texels + upper_halves[i];
      std::uint8_t* pixels = corner + places[i];
      Counter counter(positions[i], steps[i]);
      int left = counts[i];
      do {
        const Bytes row = counter.next();
        const Bytes found = size == 128 ? look_up(load(texels), load(upper), row) : look_up(load_table(texels), row);
        store_up_to(left, lit(found, lights[levels[i]], colour_count), pixels);
        pixels += lanes;
      } while ((left -= lanes) > 0);
    }
  }
}

// The spans of one flat, packed end to end so that no lane is idle while the whole flat is searched for their texels.
class SpanPack {
 public:
  HWY_INLINE void add(const Span& span) {
    if (span.flat != flat_) draw();
    flat_ = span.flat;
    auto [u, v, u_step, v_step] = span.line;
    std::size_t used = used_;
    Piece* piece = next_piece_;
    for (int done = 0; done < span.count; done += lanes, u += lanes * u_step, v += lanes * v_step) {
      if (used > capacity - lanes || piece == pieces_.end()) [[unlikely]] {
        draw(used, piece);
        used = 0;
        piece = pieces_.data();
      }
      const int count = std::min(span.count - done, lanes);
      _mm512_storeu_si512(&across_[used], count_from(u, u_step).raw);
      _mm512_storeu_si512(&down_[used], count_from(v, v_step).raw);
      *piece++ = {span.pixels + done, span.light, count};
      used += count;
    }
    used_ = used;
    next_piece_ = piece;
  }

  HWY_INLINE void draw() { draw(std::exchange(used_, 0), std::exchange(next_piece_, pieces_.data())); }

 private:
  static constexpr std::size_t capacity = 2048;

  struct Piece {
    std::uint8_t* pixels;
    const formats::ColourMap* light;
    int count;
  };

  HWY_NOINLINE void draw(std::size_t used, const Piece* end) {
    std::size_t first = 0;
    for (; first + std::size_t{3} * lanes < used; first += std::size_t{4} * lanes) fetch<4>(first);
    for (; first + lanes < used; first += std::size_t{2} * lanes) fetch<2>(first);
    if (first < used) fetch<1>(first);
    const std::uint8_t* texels = across_.data();
    const int colour_count = used > 0 ? flat_->shades.colour_count : 0;
    for (const Piece* piece = pieces_.data(); piece != end; texels += piece++->count)
      store_up_to(piece->count, lit(load(texels), *piece->light, colour_count), piece->pixels);
  }

  // Replaces so many vectors of `across_` by texels. They share the loads of the flat, four rows at a time.
  template <std::size_t count>
  HWY_INLINE void fetch(std::size_t first) {
    std::array<Bytes, count> places;  // Within a pair of rows.
    std::array<Bytes, count> groups;
    std::array<std::uint64_t, count> in_second_pair;
    std::array<Bytes, count> found{};
#pragma GCC unroll 4  // Otherwise those live in memory.
    for (std::size_t i = 0; i < count; ++i) {
      const __m512i u = load(&across_[first + i * lanes]).raw;
      const __m512i v = load(&down_[first + i * lanes]).raw;
      places[i] = {_mm512_or_si512(_mm512_and_si512(_mm512_srli_epi16(u, 2), each_byte(0x3F)),
                                   _mm512_and_si512(_mm512_slli_epi16(v, 4), each_byte(0x40)))};
      in_second_pair[i] = _mm512_test_epi8_mask(v, each_byte(0x08));
      groups[i] = {_mm512_and_si512(v, each_byte(0xF0))};
    }
    constexpr std::ptrdiff_t stride = scene::flat_side;
    const std::uint8_t* row = flat_->packed.data();
    __m512i group = _mm512_setzero_si512();
    for (int number = 0; number < scene::flat_side / 4; ++number, row += 4 * stride) {
      const std::array rows{load(row), load(row + stride), load(row + 2 * stride), load(row + 3 * stride)};
#pragma GCC unroll 4
      for (std::size_t i = 0; i < count; ++i) {
        const __m512i texels = _mm512_mask_blend_epi8(in_second_pair[i], look_up(rows[0], rows[1], places[i]).raw,
                                                      look_up(rows[2], rows[3], places[i]).raw);
        found[i] = {_mm512_mask_mov_epi8(found[i].raw, _mm512_cmpeq_epi8_mask(groups[i].raw, group), texels)};
      }
      group = _mm512_add_epi8(group, each_byte(0x10));
    }
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; ++i) _mm512_storeu_si512(&across_[first + i * lanes], found[i].raw);
  }

  const scene::FlatTexture* flat_ = nullptr;
  // The top eight bits of each pixel's coordinates.
  alignas(lanes) std::array<std::uint8_t, capacity + lanes> across_;
  alignas(lanes) std::array<std::uint8_t, capacity + lanes> down_;
  std::size_t used_ = 0;
  std::array<Piece, 256> pieces_;
  Piece* next_piece_ = pieces_.data();
};

// A long span that crosses few rows or few columns of its flat has no need to search them all.
HWY_INLINE bool is_much_magnified(const Span& span) {
  constexpr std::uint32_t one_texel = 1 << FlatLine::fraction_bits;
  if (span.count < lanes) return false;
  const std::uint32_t u_speed = std::min(span.line.u_step, 0U - span.line.u_step);
  const std::uint32_t v_speed = std::min(span.line.v_step, 0U - span.line.v_step);
  return std::max(u_speed, v_speed) <= one_texel / 2 && std::min(u_speed, v_speed) <= one_texel / 8;
}

}  // namespace

void draw_columns(std::span<const Column> columns, std::ptrdiff_t stride) {
  for (const Column& column : columns)
    if (!try_to_draw(Column(column), stride)) HWY_NAMESPACE::draw_columns({&column, 1}, stride);
}

void draw_slices(std::span<const Slice> slices, Backdrop backdrop, Lines<std::uint8_t> columns) {
  constexpr int shift = 24 - Column::fraction_bits;
  const auto [top, bottom] = backdrop.rows;
  const Bytes ceiling{each_byte(backdrop.ceiling_colour)};
  const Bytes floor{each_byte(backdrop.floor_colour)};
  for (int x = 0; const auto [texels, wall, position, step] : slices) {
    std::uint8_t* const pixels = columns[x++];
    // Every store keeps to the same vectors down the column, so that none need cross a line of the cache.
    int y = top;
    for (; y + lanes <= wall.first; y += lanes) store(ceiling, pixels + y);
    if (y < wall.end) {
      const Bytes texture = wall.empty() ? floor : load(texels);
      Counter rows((position + (y - wall.first) * step) << shift, step << shift);
      Bytes next = blend(first_lanes(wall.first - y), ceiling, look_up(texture, rows.next()));
      for (; y + lanes < wall.end; y += lanes, next = look_up(texture, rows.next())) store(next, pixels + y);
      store_up_to(bottom - y, blend(first_lanes(wall.end - y), next, floor), pixels + y);
      y += lanes;
    }
    for (; y + lanes <= bottom; y += lanes) store(floor, pixels + y);
    if (y < bottom) store_up_to(bottom - y, floor, pixels + y);
  }
}

void draw_wall(const sector::WallColumns& wall) {
  if (wall.mask == 127) return draw_repeating<128>(wall);
  wall.mask == 255 ? draw_repeating<256>(wall) : HWY_NAMESPACE::draw_wall(wall);
}

HWY_FLATTEN void draw_masked(const sector::MaskedColumns& masked) {
  masked.for_each_part([stride = masked.pixels.stride](const Column& part) HWY_ATTR {
    if (part.mask == 127 || part.position + part.count * std::uint64_t{part.step} < 128U << Column::fraction_bits)
        [[likely]] {
      draw_short(part, stride);
    } else {
      draw_one(part, stride);
    }
  });
}

void draw_spans(std::span<const Span> spans) {
  SpanPack pack;
  for (const Span& span : spans) is_much_magnified(span) ? HWY_NAMESPACE::draw_spans({&span, 1}) : pack.add(span);
  pack.draw();
}

}  // namespace mesquite::render::software::HWY_NAMESPACE::wide
HWY_AFTER_NAMESPACE();
#endif
