#include "render/software/sector/wall.hpp"

#include <algorithm>

namespace mesquite::render::software::sector {
namespace {

using formats::doom::LineFlag;
using scene::SectorLook;
using scene::SectorWorld;
using scene::TextureId;

// Which end of a texture is held at a height.
enum class Peg : std::uint8_t { Top, Bottom };

bool parts_floors(const SectorWorld& world, formats::doom::SectorId front, formats::doom::SectorId back) {
  return !world.floors.empty() && world.floors[front.index].region != world.floors[back.index].region;
}

class Dresser {
 public:
  Dresser(Wall& wall, const SectorWorld& world)
      : wall_(wall),
        world_(world),
        side_(world.sides[wall.seg->side.index]),
        flags_(world.map->lines[wall.seg->line].flags),
        front_(*wall.front) {}

  void dress() {
    wall_.heights = {.ceiling = front_.ceiling - world_.eye_z, .floor = front_.floor - world_.eye_z};
    wall_.ends_ceiling = wall_.ends_floor = wall_.is_solid;
    wall_.upper = wall_.middle = wall_.lower = {};
    wall_.masked = {};
    wall_.clips_feet_under = Fixed::lowest();
    wall_.clips_heads_over = Fixed::highest();
    if (wall_.seg->back) {
      dress_opening(world_.sectors[wall_.seg->back.index]);
    } else {
      wall_.middle = flags_.has(LineFlag::LowerUnpegged) ? solid(side_.middle, Peg::Bottom, wall_.heights.floor)
                                                         : solid(side_.middle, Peg::Top, wall_.heights.ceiling);
    }
    if (wall_.is_solid) wall_.clips_feet_under = Fixed::highest();
    // A flat cannot be seen from behind.
    if (front_.floor >= world_.eye_z) wall_.ends_floor = false;
    if (front_.ceiling <= world_.eye_z && !is_sky(front_)) wall_.ends_ceiling = false;
  }

 private:
  void dress_opening(const SectorLook& back) {
    auto& [ceiling, back_ceiling, back_floor, floor] = wall_.heights;
    back_ceiling = back.ceiling - world_.eye_z;
    back_floor = back.floor - world_.eye_z;
    // Between two skies there is no upper wall, so that outdoor areas can differ in height.
    if (is_sky(front_) && is_sky(back)) ceiling = back_ceiling;

    const bool light_changes = back.light != front_.light;
    wall_.ends_ceiling |= light_changes || back_ceiling != ceiling || back.ceiling_flat != front_.ceiling_flat;
    wall_.ends_floor |= light_changes || back_floor != floor || back.floor_flat != front_.floor_flat;

    if (back_ceiling < ceiling) {
      wall_.upper = flags_.has(LineFlag::UpperUnpegged) ? solid(side_.upper, Peg::Top, ceiling)
                                                        : solid(side_.upper, Peg::Bottom, back_ceiling);
    }
    if (back_floor > floor)
      wall_.lower = solid(side_.lower, Peg::Top, flags_.has(LineFlag::LowerUnpegged) ? ceiling : back_floor);
    clip_sprites(back);
    if (side_.middle != scene::no_texture) hang_masked_texture(back);
  }

  void clip_sprites(const SectorLook& back) {
    if (front_.floor > back.floor) {
      wall_.clips_feet_under = front_.floor;
    } else if (back.floor > world_.eye_z || side_.middle != scene::no_texture) {
      wall_.clips_feet_under = Fixed::highest();
    }
    if (front_.ceiling < back.ceiling) {
      wall_.clips_heads_over = front_.ceiling;
    } else if (back.ceiling < world_.eye_z || side_.middle != scene::no_texture) {
      wall_.clips_heads_over = Fixed::lowest();
    }
  }

  void hang_masked_texture(const SectorLook& back) {
    const TextureId shown = current(side_.middle);
    const SectorLook& own = world_.sectors[wall_.seg->front.index];
    const Fixed top = flags_.has(LineFlag::LowerUnpegged) ? std::max(own.floor, back.floor) + height_of(shown)
                                                          : std::min(own.ceiling, back.ceiling);
    wall_.masked = {&world_.art->masked_texture(shown), top - world_.eye_z + side_.y_offset};
  }

  Facing<scene::WallTexture> solid(TextureId texture, Peg peg, Fixed height) const {
    if (texture == scene::no_texture) return {};
    const Fixed top = peg == Peg::Top ? height : height + height_of(texture);
    return {&world_.art->solid_texture(current(texture)), top + side_.y_offset};
  }

  TextureId current(TextureId texture) const {
    return texture.index < world_.texture_frames.size() ? world_.texture_frames[texture.index] : texture;
  }
  Fixed height_of(TextureId texture) const { return Fixed::from_int(world_.art->texture_height(texture)); }
  bool is_sky(const SectorLook& sector) const { return sector.ceiling_flat == world_.sky_flat; }

  Wall& wall_;
  const SectorWorld& world_;
  const scene::SideLook& side_;
  Flags<LineFlag> flags_;
  const SectorLook& front_;
};

// Walls along one axis are a step lighter and along the other a step darker, so that corners show.
int contrast_of(const Seg& seg, const SectorWorld& world) {
  if (!world.shades_walls_by_axis) return 0;
  const Point along = world.vertices()[seg.to.index] - world.vertices()[seg.from.index];
  return pick(!along.y, -1, along.x ? 0 : 1);
}

}  // namespace

Barrier barrier_of(const Seg& seg, formats::doom::SectorId front_id, const SectorWorld& world) {
  if (!seg.back) return Barrier::Solid;
  const SectorLook& front = world.sectors[front_id.index];
  const SectorLook& back = world.sectors[seg.back.index];
  if (back.ceiling <= front.floor || back.floor >= front.ceiling) return Barrier::Solid;
  const bool alike = back.floor == front.floor && back.ceiling == front.ceiling && back.light == front.light &&
                     back.floor_flat == front.floor_flat && back.ceiling_flat == front.ceiling_flat &&
                     !parts_floors(world, front_id, seg.back);
  return alike && world.sides[seg.side.index].middle == scene::no_texture ? Barrier::None : Barrier::Partial;
}

void dress_wall(Wall& wall, const SectorWorld& world, const Lighting& lighting) {
  Dresser(wall, world).dress();
  wall.drift = {};
  if (!world.floors.empty()) {
    const formats::doom::SectorId front = world.map->subsectors[wall.subsector].sector;
    wall.drift = world.floors[front.index].drift;
    wall.ends_floor |= wall.seg->back && parts_floors(world, front, wall.seg->back) && wall.front->floor < world.eye_z;
  }
  const int contrast = contrast_of(*wall.seg, world);
  wall.shading = lighting.shading(wall.front->light, contrast);
  if (wall.masked.texture != nullptr)
    wall.masked_shading = lighting.shading(world.sectors[wall.seg->front.index].light, contrast);

  const bool has_upper = wall.upper.texture != nullptr;
  const bool has_lower = wall.lower.texture != nullptr;
  wall.outline.shape.narrows = {wall.ends_ceiling || wall.is_solid || has_upper, has_upper, has_lower,
                                wall.ends_floor || wall.is_solid || has_lower};
  wall.outline.shape.closes = wall.is_solid;
}

}  // namespace mesquite::render::software::sector
