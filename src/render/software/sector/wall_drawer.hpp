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
#include "render/software/sector/wall_sampler.hpp"
#include "render/software/strip.hpp"

namespace mesquite::render::software::sector {

// A wall that hides sprites or has a masked texture, with the openings that it left.
struct Silhouette {
  Interval columns;  // Within the strip.
  const Wall* wall = nullptr;
  std::size_t first_opening = 0;

  std::size_t place_of(int x) const { return first_opening + (x - columns.first); }
};

struct Silhouettes {
  GrowingList<Silhouette> list;  // From front to back.
  GrowingList<Rows> openings;
};

class WallDrawer {
 public:
  // Covers every pixel of `bounds` with wall, flat or sky.
  void draw(const Sight& sight, Rect bounds, Strip& strip, Silhouettes& silhouettes);

 private:
  // Rows that one wall took from the openings, to be drawn once the flats have been.
  struct Panel {
    const Wall* wall = nullptr;
    const Facing<scene::WallTexture>* facing = nullptr;  // Null for the sky. One without a texture is void.
    Interval columns;
    std::size_t first_rows = 0;
  };

  void add(const Wall& wall, Interval columns, Silhouettes& silhouettes);
  void add_flat(const Panel& panel, bool has_rows, bool is_drawn, const FlatLook& look, PlaneId& plane);
  void keep(const Panel& panel, bool has_rows);

  void draw_texture(const Panel& panel);
  void draw_sky(const Panel& panel);
  void draw_void(const Panel& panel);
  void draw_columns(const Panel& panel, const scene::WallTexture& texture, Fixed anchor, const Samples& samples);
  void read(const Panel& panel, auto reading_of) const;
  std::span<const Rows> rows_of(const Panel& panel) const {
    return {rows_.data() + panel.first_rows, static_cast<std::size_t>(panel.columns.size())};
  }

  const Sight* sight_ = nullptr;
  Strip* strip_ = nullptr;
  Rect bounds_;
  std::vector<Rows> openings_;
  GrowingList<Panel> panels_;
  GrowingList<Rows> rows_;
  FlatDrawer flats_;
  WallSampler sampler_;
  TallSkyColumns tall_sky_;

  // A subsector's walls keep adding to the planes that they began with.
  formats::doom::SubsectorId subsector_;
  PlaneId ceiling_plane_;
  PlaneId floor_plane_;
};

}  // namespace mesquite::render::software::sector
