// The wall kernels in SIMD, with a lane for each column. Highway includes this file again for each instruction set.
#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "base/trig_tables.hpp"
#include "render/software/sector/wall_kernels.hpp"
#include "render/software/vector_targets.hpp"
#include "scene/viewport.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/software/sector/vector_wall_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET == HWY_AVX3_DL || HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_SSE4 || HWY_TARGET == HWY_NEON
HWY_BEFORE_NAMESPACE();
namespace mesquite::render::software::sector::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int32_t, column_slack> ints;
constexpr hn::RebindToUnsigned<decltype(ints)> words;
constexpr hn::Repartition<double, decltype(ints)> doubles;
constexpr hn::Repartition<std::uint8_t, decltype(ints)> bytes;
constexpr hn::Half<decltype(ints)> half_ints;
using Ints = hn::Vec<decltype(ints)>;
using Doubles = hn::Vec<decltype(doubles)>;

constexpr int lanes = hn::MaxLanes(ints);

HWY_INLINE Ints all(std::int32_t value) { return Set(ints, value); }
HWY_INLINE Doubles all(double value) { return Set(doubles, value); }

// A column's number for each lane. Doubles take two vectors.
struct Numbers {
  HWY_INLINE explicit Numbers(int first)
      : lower(Iota(doubles, 0) + all(static_cast<double>(first))), upper(lower + all(lanes / 2.0)) {}

  Doubles lower;
  Doubles upper;
};

// Rounds towards zero, and saturates.
HWY_INLINE Ints whole(Doubles lower, Doubles upper) {
  return Combine(ints, DemoteTo(half_ints, upper), DemoteTo(half_ints, lower));
}

struct RowLanes {
  Ints top;
  Ints bottom;

  HWY_INLINE Ints packed() const { return top | hn::ShiftLeft<16>(bottom); }
  HWY_INLINE auto has_any() const { return top < bottom; }
};

HWY_INLINE Ints load_packed(const Rows* rows) { return LoadU(ints, reinterpret_cast<const std::int32_t*>(rows)); }
HWY_INLINE void store_packed(Ints packed, Rows* rows) { StoreU(packed, ints, reinterpret_cast<std::int32_t*>(rows)); }
// No row is negative.
HWY_INLINE RowLanes unpacked(Ints packed) { return {packed & all(0xFFFF), hn::ShiftRight<16>(packed)}; }

// `count` is at least 1, and may be more than there are lanes.
HWY_INLINE auto first_lanes(int count) { return FirstN(ints, std::min(count, lanes)); }

unsigned cut(const WallShape& shape, Interval columns, Interval rows, Rows* openings, Rows* left, Lines<Rows> shares) {
  const auto& [edges, narrows, closes] = shape;
  // An edge that is passed over is held off the screen.
  const auto from_above = [&](bool is_used) { return rows.first + (is_used ? 1 : 0) * rows.size(); };
  const auto from_below = [&](bool is_used) { return rows.end - (is_used ? 1 : 0) * rows.size(); };
  const auto is_closed = all(closes ? 1 : 0) == all(1);
  unsigned found = 0;
  for (int i = 0; i < columns.size(); i += lanes) {
    const Numbers numbers(columns.first + i);
    const auto at = [](const Edge& edge, Doubles column)
                        MESQUITE_VECTOR_LAMBDA { return all(edge.start) + all(edge.step) * column; };
    const auto top_at = [&](const Edge& edge) MESQUITE_VECTOR_LAMBDA {
      return whole(Ceil(at(edge, numbers.lower)), Ceil(at(edge, numbers.upper)));
    };
    const auto bottom_at = [&](const Edge& edge) MESQUITE_VECTOR_LAMBDA {
      return whole(Floor(at(edge, numbers.lower)) + all(1.0), Floor(at(edge, numbers.upper)) + all(1.0));
    };
    const auto is_wanted = first_lanes(columns.size() - i);
    const auto give = [&](Share share, RowLanes given) MESQUITE_VECTOR_LAMBDA {
      store_packed(given.packed(), shares[static_cast<int>(share)] + i);
      found |= bit_of(share) * (AllFalse(ints, And(is_wanted, given.has_any())) ? 0 : 1);
    };
    const Ints old = load_packed(openings + i);
    const RowLanes before = unpacked(old);
    Ints top = Max(before.top, Min(top_at(edges.ceiling), all(from_above(narrows.ceiling))));
    Ints bottom = Min(before.bottom, Max(bottom_at(edges.floor), all(from_below(narrows.floor))));
    give(Share::Ceiling, {before.top, Min(top, before.bottom)});
    give(Share::Floor, {Max(bottom, before.top), before.bottom});

    const Ints lintel =
        Min(bottom, Clamp(bottom_at(edges.back_ceiling), all(rows.first), all(from_above(narrows.back_ceiling))));
    give(Share::Upper, {top, lintel});
    top = Max(top, lintel);
    const Ints sill = Max(top, Clamp(top_at(edges.back_floor), all(from_below(narrows.back_floor)), all(rows.end)));
    give(Share::Lower, {sill, bottom});
    bottom = Min(bottom, sill);

    give(Share::Middle, {top, IfThenElse(is_closed, bottom, top)});
    const Ints after = IfThenElse(is_closed, all(rows.end | rows.first << 16), RowLanes{top, bottom}.packed());
    store_packed(after, left + i);
    store_packed(IfThenElse(is_wanted, after, old), openings + i);
  }
  return found;
}

HWY_INLINE Ints level_of(Shading shading, Ints brightening) {
  return Min(Max(all(shading.darkness) - brightening, all(shading.lightest)), all(shading.darkest));
}

// As Fixed multiplies, from the halves of each factor.
HWY_INLINE Ints fixed_product(Ints a, std::int32_t b) {
  const Ints low = a & all(0xFFFF);
  const Ints carry = BitCast(ints, hn::ShiftRight<16>(BitCast(words, low * all(b & 0xFFFF))));
  return hn::ShiftRight<16>(a) * all(b) + low * all(b >> 16) + carry;
}

void sample_classically(const ClassicRays& rays, Interval columns, Shading shading, const Samples& samples) {
  const auto* const angles = reinterpret_cast<const std::uint32_t*>(rays.angles + columns.first);
  const auto* const tangents = reinterpret_cast<const std::int32_t*>(tangent_table.data());
  for (int i = 0; i < columns.size(); i += lanes) {
    const Ints scale = all(rays.first_scale.raw) + all(rays.scale_step.raw) * (Iota(ints, 0) + all(columns.first + i));
    // Dividing doubles gives the exact quotient of numbers this short.
    const Ints step = whole(all(double{0xFFFF'FFFF}) / PromoteTo(doubles, LowerHalf(half_ints, scale)),
                            all(double{0xFFFF'FFFF}) / PromoteTo(doubles, UpperHalf(half_ints, scale)));
    const Ints fine = BitCast(ints, hn::ShiftRight<19>(LoadU(words, angles + i) + Set(words, rays.turn.raw)));
    const Ints tangent = GatherIndex(ints, tangents, fine & all(static_cast<int>(tangent_table.size()) - 1));
    const Ints nearness = Min(hn::ShiftRight<12>(scale), all(greatest_nearness));
    StoreU(scale, ints, samples.scales + i);
    StoreU(hn::ShiftLeft<Column::fraction_bits - Fixed::fraction_bits>(step), ints, samples.steps + i);
    StoreU(hn::ShiftRight<16>(all(rays.foot_x.raw) - fixed_product(tangent, rays.distance.raw)), ints,
           samples.texture_xs + i);
    StoreU(level_of(shading, hn::ShiftRight<16>(nearness * all(rays.brightening_step.raw))), ints, samples.levels + i);
  }
}

void sample_precisely(const PreciseRays& rays, Interval columns, Shading shading, const Samples& samples) {
  const double step_per_depth = (1 << Column::fraction_bits) / rays.focal_rows;
  struct Sighting {
    Doubles closeness;
    Doubles depth;
    Doubles texture_x;
  };
  const auto sight = [&](Doubles column) MESQUITE_VECTOR_LAMBDA {
    const Doubles closeness =
        Max(all(rays.first_closeness) + all(rays.closeness_step) * column, all(PreciseRays::least_closeness));
    const Doubles depth = all(1.0) / closeness;
    return Sighting{closeness, depth,
                    Floor(all(rays.foot_x) + (all(rays.first_slide) + all(rays.slide_step) * column) * depth)};
  };
  const Ints greatest = all(static_cast<std::int32_t>(PreciseRays::greatest_figure));
  for (int i = 0; i < columns.size(); i += lanes) {
    const Numbers numbers(columns.first + i);
    const Sighting lower = sight(numbers.lower);
    const Sighting upper = sight(numbers.upper);
    const auto times = [&](Doubles Sighting::* value, double factor) MESQUITE_VECTOR_LAMBDA {
      return Min(whole(lower.*value * all(factor), upper.*value * all(factor)), greatest);
    };
    const Ints nearness = Min(times(&Sighting::closeness, PreciseRays::nearness_per_closeness), all(greatest_nearness));
    StoreU(times(&Sighting::closeness, rays.focal_rows * (1_fx).raw), ints, samples.scales + i);
    StoreU(times(&Sighting::depth, step_per_depth), ints, samples.steps + i);
    StoreU(Clamp(whole(lower.texture_x, upper.texture_x), Neg(greatest), greatest), ints, samples.texture_xs + i);
    StoreU(level_of(shading, hn::ShiftRight<1>(nearness)), ints, samples.levels + i);
  }
}

bool any_rows(const Rows* rows, int count) {
  auto found = FirstN(ints, 0);
  for (int i = 0; i < count; i += lanes)
    found = Or(found, And(first_lanes(count - i), unpacked(load_packed(rows + i)).has_any()));
  return !AllFalse(ints, found);
}

void copy_rows(const Rows* from, int count, Rows* rows) {
  for (int i = 0; i < count; i += lanes)
    store_packed(IfThenElse(first_lanes(count - i), load_packed(from + i), load_packed(rows + i)), rows + i);
}

void clip_rows(const Rows* by, int count, bool from_above, bool from_below, Rows* rows) {
  const Ints used =
      all(static_cast<std::int32_t>((from_above ? 1U : 0) * 0xFFFF | (from_below ? 1U : 0) * 0xFFFF'0000));
  for (int i = 0; i < count; i += lanes) {
    const Ints old = load_packed(rows + i);
    const RowLanes own = unpacked(old);
    const RowLanes other = unpacked(load_packed(by + i));
    const Ints change = (RowLanes{Max(own.top, other.top), Min(own.bottom, other.bottom)}.packed() ^ old) & used;
    store_packed(old ^ IfThenElseZero(first_lanes(count - i), change), rows + i);
  }
}

// A band of a plane, so low that its rows fit in bytes. Then a row is tested against many columns at once.
class PlaneBand {
 public:
  static constexpr int height = 255;
  static constexpr int word_bits = 64;

  // It returns the rows that the whole plane reaches.
  HWY_INLINE Interval take(const Rows* rows, int count, int first_row) {
    constexpr hn::Rebind<std::uint8_t, decltype(ints)> narrow;
    StoreU(Zero(bytes), bytes, &sizes_[count]);
    if constexpr (hn::MaxLanes(bytes) < word_bits) std::fill_n(&sizes_[count], word_bits, 0);
    Ints least = all(scene::max_viewport_side);
    Ints most = Zero(ints);
    for (int i = 0; i < count; i += lanes) {
      const RowLanes own = unpacked(load_packed(rows + i));
      const auto counts = And(first_lanes(count - i), own.has_any());
      least = IfThenElse(counts, Min(least, own.top), least);
      most = IfThenElse(counts, Max(most, own.bottom), most);
      const Ints top = Clamp(own.top - all(first_row), Zero(ints), all(height));
      const Ints bottom = Min(own.bottom - all(first_row), all(height));
      StoreU(DemoteTo(narrow, top), narrow, &tops_[i]);
      StoreU(DemoteTo(narrow, IfThenElseZero(counts, bottom - top)), narrow, &sizes_[i]);
    }
    return {GetLane(MinOfLanes(ints, least)), GetLane(MaxOfLanes(ints, most))};
  }

  // A bit for each column from that one on.
  HWY_INLINE std::uint64_t columns_with(hn::Vec<decltype(bytes)> row, int first) const {
    std::uint64_t word = 0;
#pragma GCC unroll 4
    for (int i = 0; i < word_bits; i += static_cast<int>(hn::MaxLanes(bytes))) {
      std::uint64_t part = 0;
      StoreMaskBits(bytes, row - Load(bytes, &tops_[first + i]) < Load(bytes, &sizes_[first + i]),
                    reinterpret_cast<std::uint8_t*>(&part));
      word |= part << i;
    }
    return word;
  }

 private:
  alignas(word_bits) std::array<std::uint8_t, scene::max_viewport_side + word_bits> tops_;
  alignas(word_bits) std::array<std::uint8_t, scene::max_viewport_side + word_bits> sizes_;
};

// `place` has the row in its upper half.
HWY_INLINE void put(std::uint32_t place, Crossing* crossing) {
  static_assert(std::endian::native == std::endian::little);
  std::memcpy(static_cast<void*>(crossing), &place, sizeof place);
}

// Two are written in any case, since there are seldom more.
HWY_INLINE Crossing* add_crossings(std::uint64_t changes, std::uint32_t first, Crossing* next) {
  Crossing* const end = next + std::popcount(changes);
  const auto add = [&]() MESQUITE_VECTOR_LAMBDA {
    put(first + std::countr_zero(changes), next++);
    changes &= changes - 1;
  };
  do {
    add();
    add();
  } while (changes != 0);
  return end;
}

void find_spans(const Rows* rows, Interval columns, GrowingList<Crossing>& crossings) {
  const int count = columns.size();
  PlaneBand band;
  Interval reached{0, 1};
  for (int top = 0; top < reached.end; top = std::max(top + PlaneBand::height, reached.first)) {
    reached = band.take(rows, count, top);
    const Interval lines = reached & Interval{top, top + PlaneBand::height};
    if (lines.empty()) continue;
    Crossing* const first = crossings.room_for(static_cast<std::size_t>(count + 3) * lines.size());
    Crossing* next = first;
    for (int y = lines.first; y < lines.end; ++y) {
      const auto row = Set(bytes, static_cast<std::uint8_t>(y - top));
      const std::uint32_t start = y << 16 | columns.first;
      std::uint64_t was_inside = 0;
      for (int i = 0; i < count; i += PlaneBand::word_bits) {
        const std::uint64_t inside = band.columns_with(row, i);
        next = add_crossings(inside ^ (inside << 1 | was_inside), start + i, next);
        was_inside = inside >> (PlaneBand::word_bits - 1);
      }
      put(start + count, next);
      next += was_inside;
    }
    crossings.keep(next - first);
  }
}

}  // namespace

extern const WallKernels wall_kernels{cut,       sample_classically, sample_precisely, any_rows,
                                      copy_rows, clip_rows,          find_spans};

}  // namespace mesquite::render::software::sector::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif
