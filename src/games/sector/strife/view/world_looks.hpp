// What Strife adds to the picture of a level: uniforms, translucency, wading, and the targeter.
#pragma once

#include "games/sector/strife/strife_world.hpp"
#include "games/sector/view/world_pass.hpp"

namespace mesquite::games::sector::strife::view {

class WorldLooks {
 public:
  explicit WorldLooks(const scene::SectorArt& art);

  void enter(const World& world);
  // All but the area, the pitch and the lines seen. It borrows from this and from the world.
  scene::SectorWorld describe(const World& world, const Moment& moment, Angle facing);

 private:
  std::span<const scene::WeaponSprite> hands(const World& world, const Moment& moment);

  const scene::SectorArt& art_;
  WorldPass pass_;
  scene::TextureId sky_;
  std::vector<scene::Blend> line_blends_;
  std::vector<scene::WeaponSprite> hands_;
};

// Red for wounds, gold for pickups, and green for toxin.
int flash_palette(const World& world);

}  // namespace mesquite::games::sector::strife::view
