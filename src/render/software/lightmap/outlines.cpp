#include "render/software/lightmap/outlines.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace mesquite::render::software::lightmap {
namespace {

// NaN gives zero.
double within(double value, int limit) { return std::min<double>(value > 0 ? value : 0, limit); }

// The first pixel whose centre is not before a position on the screen.
int pixel_from(double position) { return static_cast<int>(position + (0.5 - 0x1p-32)); }

ViewPoint part_way(const ViewPoint& from, const ViewPoint& to, double part) {
  return {from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part,
          from.depth + (to.depth - from.depth) * part};
}

}  // namespace

void Outlines::reset(Rect screen, std::size_t most_edges) {
  most_edges_ = most_edges;
  screen_ = screen;
  edges_.clear();
}

std::span<const ViewPoint> Outlines::clip(std::span<const ViewPoint> corners, double near) {
  constexpr unsigned sides = 5;
  const auto margins = [&](const ViewPoint& point) {
    return std::array<double, sides>{point.depth - near, point.x, point.depth * screen_.columns.end - point.x, point.y,
                                     point.depth * screen_.rows.end - point.y};
  };
  unsigned outside_any = 0;
  unsigned outside_all = ~0U;
  for (const ViewPoint& corner : corners) {
    unsigned outside = 0;
    for (const double margin : margins(corner)) outside = outside << 1 | (margin >= 0 ? 0 : 1);
    outside_any |= outside;
    outside_all &= outside;
  }
  if (outside_all != 0) return {};
  for (unsigned side = 0; side < sides && !corners.empty(); ++side) {
    if ((outside_any >> (sides - 1 - side) & 1) == 0) continue;
    clipped_.swap(unclipped_);
    clipped_.clear();
    for (const ViewPoint* from = &corners.back(); const ViewPoint& to : corners) {
      const double before = margins(*from)[side];
      const double after = margins(to)[side];
      // Always from the inside, so that both polygons on an edge get the same point.
      if (before >= 0 && after < 0) clipped_.push_back(part_way(*from, to, before / (before - after)));
      if (after >= 0 && before < 0) clipped_.push_back(part_way(to, *from, after / (after - before)));
      if (after >= 0) clipped_.push_back(to);
      from = &to;
    }
    corners = clipped_;
  }
  return corners;
}

Outlines::ScreenPoint Outlines::project(const ViewPoint& point) const {
  const double nearness = 1 / point.depth;
  const double y = within(point.y * nearness, screen_.rows.end);
  return {within(point.x * nearness, screen_.columns.end), y, pixel_from(y)};
}

void Outlines::add_edge(const ScreenPoint& top, const ScreenPoint& bottom) {
  const double slope = (bottom.x - top.x) / (bottom.y - top.y);
  const double x = within(top.x + slope * (top.row + 0.5 - top.y), screen_.columns.end);
  edges_.push_back(
      {{top.row, bottom.row}, to_fixed_point<fraction_bits>(x + 0.5) - 1, to_fixed_point<fraction_bits>(slope)});
}

std::optional<Outline> Outlines::add(std::span<const ViewPoint> corners, double near) {
  corners = clip(corners, near);
  if (corners.size() < 3 || edges_.size() > most_edges_) return std::nullopt;
  Outline outline{.bounds = {{screen_.columns.end, 0}, {screen_.rows.end, 0}},
                  .first_edge = static_cast<std::uint32_t>(edges_.size()),
                  .least_depth = std::numeric_limits<double>::max()};
  const auto stretch = [](Interval& interval, int boundary) {
    interval = {std::min(interval.first, boundary), std::max(interval.end, boundary)};
  };
  for (ScreenPoint from = project(corners.back()); const ViewPoint& corner : corners) {
    const ScreenPoint to = project(corner);
    if (from.row != to.row) add_edge(from.row < to.row ? from : to, from.row < to.row ? to : from);
    stretch(outline.bounds.columns, pixel_from(to.x));
    stretch(outline.bounds.rows, to.row);
    outline.least_depth = std::min(outline.least_depth, corner.depth);
    from = to;
  }
  if (outline.bounds.empty()) {
    edges_.resize(outline.first_edge);
    return std::nullopt;
  }
  outline.end_edge = static_cast<std::uint32_t>(edges_.size());
  return outline;
}

void Outlines::trace(const Outline& outline, Interval rows, Interval* columns) const {
  const Interval limits = outline.bounds.columns;
  std::fill_n(columns, rows.size(), Interval{limits.end, limits.first});
  for (std::uint32_t number = outline.first_edge; number < outline.end_edge; ++number) {
    const Edge edge = edges_[number];
    const Interval crossed = edge.rows & rows;
    if (crossed.empty()) continue;
    std::int64_t x = edge.x + edge.step * (crossed.first - edge.rows.first);
    for (Interval& row : std::span(columns + (crossed.first - rows.first), crossed.size())) {
      const int boundary = limits.clamp(x >> fraction_bits);
      row = {std::min(row.first, boundary), std::max(row.end, boundary)};
      x += edge.step;
    }
  }
}

}  // namespace mesquite::render::software::lightmap
