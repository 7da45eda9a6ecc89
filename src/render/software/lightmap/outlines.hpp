// The pixels that a frame's polygons cover: those whose centres lie inside. Polygons that share an edge leave no gap.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "render/software/lightmap/camera.hpp"

namespace mesquite::render::software::lightmap {

struct Outline {
  Rect bounds;
  std::uint32_t first_edge = 0;
  std::uint32_t end_edge = 0;
  double least_depth = 0;
};

class Outlines {
 public:
  // Past that many edges, nothing more is added.
  void reset(Rect screen, std::size_t most_edges);

  // Of the part on the screen and beyond `near`, if any. One that is not convex has its hollows filled.
  std::optional<Outline> add(std::span<const ViewPoint> corners, double near);

  // Sets the columns for each of some rows within the outline's bounds.
  void trace(const Outline& outline, Interval rows, Interval* columns) const;

 private:
  static constexpr int fraction_bits = 32;

  struct Edge {
    Interval rows;
    std::int64_t x = 0;  // Without its fraction, the first pixel to the right of it on its first row.
    std::int64_t step = 0;
  };

  struct ScreenPoint {
    double x = 0;
    double y = 0;
    int row = 0;  // The first whose centre is not above it.
  };

  std::span<const ViewPoint> clip(std::span<const ViewPoint> corners, double near);
  ScreenPoint project(const ViewPoint& point) const;
  void add_edge(const ScreenPoint& top, const ScreenPoint& bottom);

  Rect screen_;
  std::size_t most_edges_ = 0;
  std::vector<Edge> edges_;
  std::vector<ViewPoint> clipped_;
  std::vector<ViewPoint> unclipped_;
};

}  // namespace mesquite::render::software::lightmap
