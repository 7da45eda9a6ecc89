// What has holes in it: sprites, the middles of two-sided lines, and the weapon. They are drawn last, from back to
// front, clipped by the silhouettes of the walls before them.
#pragma once

#include <cstdint>
#include <vector>

#include "render/software/sector/fuzz.hpp"
#include "render/software/sector/masked_columns.hpp"
#include "render/software/sector/sight.hpp"
#include "render/software/sector/wall_drawer.hpp"
#include "render/software/strip.hpp"

namespace mesquite::render::software::sector {

class MaskedDrawer {
 public:
  void draw(const Sight& sight, Rect bounds, const Silhouettes& silhouettes, Strip& strip);

 private:
  void draw_sprite(const Sprite& sprite, Fuzz& fuzz);
  void clip_to_walls(const Sprite& sprite, Interval columns);
  void draw_masked_wall(const Silhouette& silhouette, Interval columns);
  void paint(const MaskedColumns& masked, scene::Blend blend);
  void shimmer(const MaskedColumns& masked, Fuzz& fuzz);
  void read(const MaskedColumns& masked, scene::Label label) const;

  const Sight* sight_ = nullptr;
  const Silhouettes* silhouettes_ = nullptr;
  Strip* strip_ = nullptr;
  Rect bounds_;
  WallSampler sampler_;
  std::vector<const Silhouette*> masked_;
  GrowingList<Rows> undrawn_;  // Their openings, each emptied once its column has been drawn.
  // Of the sprite in hand.
  GrowingList<Rows> clips_;
  GrowingList<const Silhouette*> overlapping_;
};

}  // namespace mesquite::render::software::sector
