#include "games/sector/map/scenery.hpp"

namespace mesquite::games::sector {

Scenery scenery_of(const scene::SectorArt& art, Name8 sky_flat, std::span<const SwitchTextures> switches,
                   std::span<const TerrainFlat> terrains) {
  Scenery scenery{.art = &art, .sky_flat = art.find_flat(sky_flat)};
  for (const SwitchTextures& pair : switches) {
    const scene::TextureId off = art.find_texture(pair.off);
    const scene::TextureId on = art.find_texture(pair.on);
    if (off && on) scenery.switch_textures.insert(scenery.switch_textures.end(), {off, on});
  }
  scenery.terrains.resize(art.flat_count());
  for (const auto& [name, terrain] : terrains) {
    if (const scene::FlatId flat = art.find_flat(name)) scenery.terrains[flat] = terrain;
  }
  return scenery;
}

}  // namespace mesquite::games::sector
