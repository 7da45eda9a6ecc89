// From a batch's corners to triangles on the screen: culling, clipping and the slopes that kernels need.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "render/software/growing_list.hpp"
#include "render/software/shaded/kernels.hpp"
#include "scene/shaded/occasion.hpp"

namespace mesquite::render::software::shaded {

// Where it may be drawn.
Rect bounds_of(const scene::shaded::View& view, const scene::Viewport& viewport);

class Projector {
 public:
  // Clipping makes at most so many triangles of one.
  static constexpr std::size_t most_pieces = 7;

  struct Corner {
    Vec3 scaled;  // Its column and row, each times its distance, and the distance.
    float opening = 0;
    // These two mean nothing unless it is within every limit.
    float x = 0;
    float y = 0;
    std::uint16_t beyond = 0;  // A bit for each limit.
  };

  Projector(const scene::shaded::Occasion& occasion, Rect bounds);

  Corner project(Vec3 position) const;
  // Adds what may show of it, and leaves the pieces' `corners` to the caller.
  void add(const Corner& a, const Corner& b, const Corner& c, GrowingList<Triangle>& out) const;

 private:
  using Corners = std::array<const Corner*, 3>;

  Corner corner_at(Vec3 scaled, float opening) const;
  double room_before(int limit, const Corner& corner) const;
  void add_clipped(const Corners& whole, GrowingList<Triangle>& out) const;
  void add_piece(const Corners& whole, Corners piece, GrowingList<Triangle>& out) const;
  // Returns whether its right side is seen.
  bool set_slopes(const Corners& whole, Triangle& triangle) const;

  Rect bounds_;
  std::array<float, 4> edges_;  // Of the bounds: left, right, top and bottom.
  scene::shaded::Gauge column_{{1, 0, 0}, -0.5F};
  // As with OpenGL, a flat picture's edge through the pixels' centres falls below them.
  scene::shaded::Gauge row_{{0, 1, 0}, -0.5F + 1.0F / 512};
  scene::shaded::Gauge distance_{{}, 1};
  scene::shaded::Gauge opening_{{}, 1};
  float least_distance_ = 1;
  float hidden_turn_ = 0;  // Triangles are culled if they turn this way: 1 is clockwise.
  double nearness_scale_ = 0;
  double least_nearness_ = 0;
  bool is_decal_ = false;
};

}  // namespace mesquite::render::software::shaded
