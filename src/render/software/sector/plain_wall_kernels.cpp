// The wall kernels a column at a time. They define what the vector ones must give, down to the order of rounding.
#include <algorithm>
#include <array>
#include <cmath>

#include "base/trig_tables.hpp"
#include "render/software/sector/wall_kernels.hpp"

namespace mesquite::render::software::sector {
namespace {

unsigned cut(const WallShape& shape, Interval columns, Interval rows, Rows* openings, Rows* left, Lines<Rows> shares) {
  const auto& [edges, narrows, closes] = shape;
  unsigned found = 0;
  for (int i = 0; i < columns.size(); ++i) {
    const auto at = [&](const Edge& edge) { return edge.start + edge.step * (columns.first + i); };
    const auto top_at = [&](const Edge& edge) { return rows.clamp(to_integer(std::ceil(at(edge)))); };
    const auto bottom_at = [&](const Edge& edge) { return rows.clamp(to_integer(std::floor(at(edge)) + 1)); };
    const auto give = [&](Share share, int top, int bottom) {
      shares[static_cast<int>(share)][i] = {top, bottom};
      if (top < bottom) found |= bit_of(share);
    };
    const Interval before{openings[i].top, openings[i].bottom};
    int top = std::max(before.first, narrows.ceiling ? top_at(edges.ceiling) : rows.first);
    int bottom = std::min(before.end, narrows.floor ? bottom_at(edges.floor) : rows.end);
    give(Share::Ceiling, before.first, std::min(top, before.end));
    give(Share::Floor, std::max(bottom, before.first), before.end);

    const int lintel = std::min(bottom, narrows.back_ceiling ? bottom_at(edges.back_ceiling) : rows.first);
    give(Share::Upper, top, lintel);
    top = std::max(top, lintel);
    const int sill = std::max(top, narrows.back_floor ? top_at(edges.back_floor) : rows.end);
    give(Share::Lower, sill, bottom);
    bottom = std::min(bottom, sill);

    give(Share::Middle, top, closes ? bottom : top);
    left[i] = openings[i] = closes ? Rows{rows.end, rows.first} : Rows{top, bottom};
  }
  return found;
}

void sample_classically(const ClassicRays& rays, Interval columns, Shading shading, const Samples& samples) {
  for (int i = 0; i < columns.size(); ++i) {
    const Fixed scale = rays.first_scale + rays.scale_step * (columns.first + i);
    // Edge on, the original reads past the end of this table.
    const Fixed tangent = tangent_table[fine_step(rays.turn + rays.angles[columns.first + i]) % tangent_table.size()];
    samples.scales[i] = scale.raw;
    samples.steps[i] = static_cast<std::int32_t>(0xFFFF'FFFF / static_cast<std::uint32_t>(scale.raw)
                                                 << (Column::fraction_bits - Fixed::fraction_bits));
    samples.texture_xs[i] = (rays.foot_x - tangent * rays.distance).to_int();
    samples.levels[i] = shading.level((rays.brightening_step * std::min(scale.raw >> 12, greatest_nearness)).to_int());
  }
}

void sample_precisely(const PreciseRays& rays, Interval columns, Shading shading, const Samples& samples) {
  const auto whole = [](double value) {
    return static_cast<std::int32_t>(std::clamp(value, -PreciseRays::greatest_figure, PreciseRays::greatest_figure));
  };
  for (int i = 0; i < columns.size(); ++i) {
    const double column = columns.first + i;
    const double closeness =
        std::max(rays.first_closeness + rays.closeness_step * column, PreciseRays::least_closeness);
    const double depth = 1 / closeness;
    samples.scales[i] = whole(closeness * (rays.focal_rows * (1_fx).raw));
    samples.steps[i] = whole(depth * ((1 << Column::fraction_bits) / rays.focal_rows));
    samples.texture_xs[i] = whole(std::floor(rays.foot_x + (rays.first_slide + rays.slide_step * column) * depth));
    samples.levels[i] =
        shading.level(std::min(whole(closeness * PreciseRays::nearness_per_closeness), greatest_nearness) / 2);
  }
}

bool any_rows(const Rows* rows, int count) {
  return std::any_of(rows, rows + count, [](Rows each) { return !each.empty(); });
}

void copy_rows(const Rows* from, int count, Rows* rows) { std::copy_n(from, count, rows); }

void clip_rows(const Rows* by, int count, bool from_above, bool from_below, Rows* rows) {
  for (int i = 0; i < count; ++i) {
    if (from_above) rows[i].top = std::max(rows[i].top, by[i].top);
    if (from_below) rows[i].bottom = std::min(rows[i].bottom, by[i].bottom);
  }
}

void find_spans(const Rows* rows, Interval columns, GrowingList<Crossing>& crossings) {
  Interval reached;
  for (const Rows each : std::span(rows, columns.size())) reached = reached | Interval{each.top, each.bottom};
  for (int y = reached.first; y < reached.end; ++y) {
    bool was_inside = false;
    for (int i = 0; i <= columns.size(); ++i) {
      const bool is_inside = i < columns.size() && y >= rows[i].top && y < rows[i].bottom;
      if (is_inside != was_inside)
        crossings.add() = {static_cast<std::int16_t>(columns.first + i), static_cast<std::int16_t>(y)};
      was_inside = is_inside;
    }
  }
}

}  // namespace

const WallKernels plain_wall_kernels{cut,       sample_classically, sample_precisely, any_rows,
                                     copy_rows, clip_rows,          find_spans};

}  // namespace mesquite::render::software::sector
