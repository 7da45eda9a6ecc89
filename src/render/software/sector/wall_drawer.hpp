// Walls from front to back. Each column has an opening, through which the rest is seen, and each wall narrows it:
// ceiling and upper texture from above, floor and lower texture from below. So every pixel is drawn once.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "render/software/sector/flat_drawer.hpp"
#include "render/software/sector/rows.hpp"
#include "render/software/sector/sight.hpp"
#include "render/software/sector/tall_sky.hpp"
#include "render/software/strip.hpp"

namespace mesquite::render::software::sector {

// A wall that hides sprites or has a masked texture, with the openings that it left.
struct Silhouette {
  Interval columns;  // Within the strip.
  const Wall* wall = nullptr;
  std::size_t first_opening = 0;
};

struct Silhouettes {
  std::vector<Silhouette> list;  // From front to back.
  std::vector<Rows> openings;
};

class WallDrawer {
 public:
  // Covers every pixel of `bounds` with wall, flat or sky.
  void draw(const Sight& sight, Rect bounds, Strip& strip, Silhouettes& silhouettes);

 private:
  void add(const Wall& wall);
  void cover_ceiling(const Wall& wall);
  void cover_floor(const Wall& wall);
  void cover_upper(const Wall& wall);
  void cover_lower(const Wall& wall);
  void close(const Wall& wall);

  // These draw `covered_`.
  void draw_flat(const FlatLook& look, PlaneId& plane);
  void draw_texture(const Wall& wall, const Facing<scene::WallTexture>& facing);
  void draw_sky();
  void draw_void();
  void read_covered(auto reading_of);
  void draw_columns(const scene::WallTexture& texture, Fixed anchor, auto texturing_at);

  const Sight* sight_ = nullptr;
  Strip* strip_ = nullptr;
  Rect bounds_;
  std::vector<Rows> all_openings_;
  FlatDrawer flats_;
  TallSkyColumns tall_sky_;

  // A subsector's walls keep adding to the planes that they began with.
  formats::doom::SubsectorId subsector_;
  PlaneId ceiling_plane_;
  PlaneId floor_plane_;

  // Of the wall in hand. The rest have one entry for each of its columns.
  Interval columns_;
  std::span<Rows> openings_;
  std::vector<Rows> before_;  // The openings before its ceiling narrowed them.
  std::vector<Rows> covered_;
};

}  // namespace mesquite::render::software::sector
