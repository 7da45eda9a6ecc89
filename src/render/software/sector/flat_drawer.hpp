// Floors and ceilings. Walls find them by columns, but along a row their depth and light are constant. So columns are
// gathered into planes (the original's visplanes), which are cut into spans and drawn by rows.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "render/software/growing_list.hpp"
#include "render/software/sector/rows.hpp"
#include "render/software/sector/sight.hpp"
#include "render/software/strip.hpp"

namespace mesquite::render::software::sector {

using PlaneId = Id<struct PlaneTag>;

struct FlatLook {
  Fixed height;
  scene::FlatId flat;
  std::int16_t light = 0;
  scene::Drift drift;

  friend bool operator==(const FlatLook&, const FlatLook&) = default;
};

class FlatDrawer {
 public:
  void begin(Rect bounds, const WallKernels& kernels);

  // Adds one Rows for each of `columns`, and returns the plane that took them. That is `preferred`, or without one the
  // first with this look, unless it has rows in those columns already. The classic screen's pixels depend on this rule.
  // Null stands for rows that are all empty.
  PlaneId add(const FlatLook& look, PlaneId preferred, Interval columns, const Rows* rows);

  // Leaves garbage in other pixels of the bounds, so flats go first.
  void draw(const Sight& sight, Strip& strip);

 private:
  // At most one run of rows in each column.
  struct Plane {
    FlatLook look;
    PlaneId next_in_bucket;
    Interval columns;
    std::size_t first_rows = 0;  // For the first column of the bounds, once it has any columns.
  };

  static constexpr int band_height = tile_lines;

  PlaneId first_plane_with(const FlatLook& look);
  Rows* rows_at(const Plane& plane, int x) { return rows_.data() + plane.first_rows + (x - bounds_.columns.first); }
  void lay_spans(const Plane& plane, const Sight& sight, Lines<std::uint8_t> pixels);
  void read_spans(const Plane& plane, const Sight& sight, const LayerPen& pen) const;

  Rect bounds_;
  const WallKernels* kernels_ = nullptr;
  IdVector<PlaneId, Plane> planes_;
  std::array<PlaneId, 256> buckets_;
  GrowingList<Rows> rows_;
  GrowingList<Crossing> crossings_;  // Of one plane.
  GrowingList<Span> spans_;
  std::vector<Interval> band_columns_;  // For each band of rows, the columns that may have spans.
  LineBuffer pixels_;
};

}  // namespace mesquite::render::software::sector
