// The sprites in view, projected, lit, and in the order of drawing.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "render/software/sector/lighting.hpp"
#include "render/software/sector/projection.hpp"
#include "scene/sector_world.hpp"

namespace mesquite::render::software::sector {

struct Sprite {
  Billboard billboard;
  const formats::Picture* picture = nullptr;
  const formats::ColourMap* light = nullptr;  // Null for fuzz.
  Fixed anchor;                               // The height of its top above the eye.
  const scene::WorldSprite* thing = nullptr;  // Null for the weapon, which nothing hides.
  scene::Blend blend = scene::Blend::Opaque;
};

class SpriteList {
 public:
  // `sector_ranks` counts from 1 in the order that sectors were reached, and is 0 for the rest.
  void gather(const scene::SectorWorld& world, const Projection& projection, const Lighting& lighting,
              std::span<const std::uint32_t> sector_ranks);

  // From far to near.
  std::span<const Sprite> things() const { return things_; }
  std::span<const Sprite> weapon() const { return weapon_; }

 private:
  const formats::ColourMap* light_for(const scene::SpriteLook& look, const Lighting& lighting, int sector_light,
                                      int brightening);

  std::vector<Sprite> things_;
  std::vector<Sprite> weapon_;
  std::deque<formats::ColourMap> recoloured_lights_;
};

}  // namespace mesquite::render::software::sector
