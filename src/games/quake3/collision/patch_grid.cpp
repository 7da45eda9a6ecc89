#include "games/quake3/collision/patch_grid.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mesquite::games::quake3::collision {
namespace {

using Line = std::vector<Vec3>;

// The drawn curve is much finer, but players know where this one stops them.
constexpr float greatest_error = 16;

Vec3 halfway(Vec3 a, Vec3 b) { return (a + b) * 0.5F; }

Line halfway(const Line& a, const Line& b) {
  Line middle(a.size());
  for (std::size_t i = 0; i < a.size(); ++i) middle[i] = halfway(a[i], b[i]);
  return middle;
}

bool coincide(const Line& first, const Line& second) {
  return std::ranges::equal(first, second, [](Vec3 a, Vec3 b) {
    return std::max({std::abs(a.x - b.x), std::abs(a.y - b.y), std::abs(a.z - b.z)}) <= 0.1;
  });
}

bool is_nearly_straight(const Line& from, const Line& control, const Line& to) {
  for (std::size_t i = 0; i < from.size(); ++i) {
    const Vec3 on_curve = halfway(halfway(from[i], control[i]), halfway(control[i], to[i]));
    if (length(on_curve - halfway(from[i], to[i])) >= greatest_error) return false;
  }
  return true;
}

// Adds the lines after `from`. Returns false if there are too many.
bool follow_curve(const Line& from, const Line& control, const Line& to, std::vector<Line>& lines) {
  if (is_nearly_straight(from, control, to)) {
    lines.push_back(to);
    return lines.size() <= max_grid_side;
  }
  const Line early = halfway(from, control);
  const Line late = halfway(control, to);
  const Line middle = halfway(early, late);
  return follow_curve(from, early, middle, lines) && follow_curve(middle, late, to, lines);
}

// Every other line is a control line beforehand, and none afterwards.
bool flatten(std::vector<Line>& lines) {
  std::vector<Line> flat{lines.front()};
  for (std::size_t i = 0; i + 2 < lines.size(); i += 2) {
    if (!follow_curve(lines[i], lines[i + 1], lines[i + 2], flat)) return false;
  }
  lines.clear();
  for (Line& line : flat) {
    if (lines.empty() || !coincide(lines.back(), line)) lines.push_back(std::move(line));
  }
  return true;
}

}  // namespace

std::optional<PatchGrid> flatten_patch(std::span<const formats::quake3::MapVertex> control_points, std::size_t width) {
  std::vector<Line> columns(width);
  for (std::size_t i = 0; i < control_points.size(); ++i) columns[i % width].push_back(control_points[i].position);
  PatchGrid grid{.columns_close = coincide(columns.front(), columns.back())};
  if (!flatten(columns)) return std::nullopt;

  grid.rows.resize(columns.front().size());
  for (const Line& column : columns) {
    for (std::size_t row = 0; row < column.size(); ++row) grid.rows[row].push_back(column[row]);
  }
  grid.rows_close = coincide(grid.rows.front(), grid.rows.back());
  if (!flatten(grid.rows)) return std::nullopt;
  return grid;
}

}  // namespace mesquite::games::quake3::collision
