// The visible part of a seg: what is on it, and what it does to the floor, the ceiling and the sprites around it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "render/software/sector/lighting.hpp"
#include "render/software/sector/projection.hpp"
#include "scene/sector_world.hpp"

namespace mesquite::render::software::sector {

enum class Barrier : std::uint8_t {
  None,     // Nothing changes across it.
  Partial,  // A step, a window, or a change of flat or light.
  Solid,
};

Barrier barrier_of(const Seg& seg, formats::doom::SectorId front_id, const scene::SectorWorld& world);

// A texture and the height of its top above the eye. A missing texture leaves a gap, which maps use for effects.
template <class Texture>
struct Facing {
  const Texture* texture = nullptr;
  Fixed anchor;
};

struct Wall {
  const Seg* seg = nullptr;
  formats::doom::SubsectorId subsector;
  // The subsector's, which some maps make differ from the seg's own to show deep water or invisible bridges.
  const scene::SectorLook* front = nullptr;
  scene::Drift drift;  // Of its floor.
  Interval columns;
  bool is_solid = false;

  WallLevels<Fixed> heights;  // Above the eye.
  WallOutline outline;

  Facing<scene::WallTexture> upper;
  Facing<scene::WallTexture> middle;  // Of a one-sided line.
  Facing<scene::WallTexture> lower;
  Facing<formats::Picture> masked;  // The middle of a two-sided line.
  Shading shading;
  Shading masked_shading;

  // Whether the front sector's flat is drawn up to it. If not, that of the next wall behind reaches over it.
  bool ends_ceiling = false;
  bool ends_floor = false;

  // It clips a sprite behind it from below if the sprite's foot is under the first height, and from above if its head
  // is over the second. That lets a sprite's feet sink into a level floor.
  Fixed clips_feet_under = Fixed::lowest();
  Fixed clips_heads_over = Fixed::highest();

  bool is_textured() const {
    return upper.texture != nullptr || middle.texture != nullptr || lower.texture != nullptr ||
           masked.texture != nullptr;
  }
  bool clips_sprites() const { return clips_feet_under != Fixed::lowest() || clips_heads_over != Fixed::highest(); }
};

// Fills in all that does not depend on where the wall is on the screen, from its seg, its subsector, its front and
// whether it is solid.
void dress_wall(Wall& wall, const scene::SectorWorld& world, const Lighting& lighting);

}  // namespace mesquite::render::software::sector
