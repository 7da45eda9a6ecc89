#include "render/software/sector/sprite_list.hpp"

#include <algorithm>
#include <tuple>

#include "base/trig_tables.hpp"

namespace mesquite::render::software::sector {
namespace {

// Which of eight sides the eye sees.
int rotation_of(const scene::WorldSprite& thing, Point eye) {
  const Point offset = thing.position - eye;
  return static_cast<int>((direction_of(offset.x, offset.y) - thing.facing + 180_deg + 45_deg / 2).raw >> 29);
}

}  // namespace

void SpriteList::gather(const scene::SectorWorld& world, const Projection& projection, const Lighting& lighting,
                        std::span<const std::uint32_t> sector_ranks) {
  things_.clear();
  weapon_.clear();
  recoloured_lights_.clear();

  for (const scene::WorldSprite& thing : world.sprites) {
    if (thing.sector.index >= sector_ranks.size() || sector_ranks[thing.sector.index] == 0) continue;
    const std::optional<Spot> spot = projection.locate(thing.position);
    if (!spot) continue;
    const auto face = world.art->sprite_face(thing.look.sprite, thing.look.frame, rotation_of(thing, world.eye));
    if (face.picture == nullptr) continue;
    const Billboard billboard = projection.project_sprite(*spot, face);
    if (billboard.columns.empty()) continue;
    // Each is found through the last, so without this they would be waited for in turn.
    __builtin_prefetch(face.picture->column_starts.data());
    __builtin_prefetch(face.picture->runs.data());
    things_.push_back(
        {.billboard = billboard,
         .picture = face.picture,
         .light = light_for(thing.look, lighting, world.sectors[thing.sector.index].light, billboard.brightening),
         .anchor = thing.z + Fixed::from_int(face.picture->origin_y) - world.eye_z - thing.sunk,
         .thing = &thing,
         .blend = thing.look.blend});
  }
  std::ranges::sort(things_, {}, [&](const Sprite& sprite) {
    return std::tuple(sprite.billboard.size.scale.raw, sector_ranks[sprite.thing->sector.index], ~sprite.thing->arrival,
                      sprite.thing);
  });

  const int light = world.eye_sector.index < world.sectors.size() ? world.sectors[world.eye_sector.index].light : 0;
  for (const auto& [x, y, look] : world.weapon) {
    const auto face = world.art->sprite_face(look.sprite, look.frame, 0);
    if (face.picture == nullptr) continue;
    const Billboard billboard = projection.project_weapon(x - Fixed::from_int(scene::canvas_width / 2), face);
    weapon_.push_back({.billboard = billboard,
                       .picture = face.picture,
                       .light = light_for(look, lighting, light, billboard.brightening),
                       .anchor = projection.screen().weapon_anchor - y + Fixed::from_int(face.picture->origin_y),
                       .blend = look.blend});
  }
}

const formats::ColourMap* SpriteList::light_for(const scene::SpriteLook& look, const Lighting& lighting,
                                                int sector_light, int brightening) {
  if (look.fuzzy) return nullptr;
  const formats::ColourMap* light =
      look.full_bright ? lighting.full_bright() : lighting.table(lighting.shading(sector_light).level(brightening));
  if (look.recolour == nullptr) return light;
  formats::ColourMap& both = recoloured_lights_.emplace_back();
  std::ranges::transform(*look.recolour, both.begin(), [&](std::uint8_t colour) { return (*light)[colour]; });
  return &both;
}

}  // namespace mesquite::render::software::sector
