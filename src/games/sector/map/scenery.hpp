// A game's art, as far as the simulation cares.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/name8.hpp"
#include "scene/sector_art.hpp"

namespace mesquite::games::sector {

enum class Terrain : std::uint8_t { Solid, Ice, Water, Lava, Sludge };

constexpr bool is_liquid(Terrain terrain) { return terrain >= Terrain::Water; }

struct TerrainFlat {
  Name8 flat;
  Terrain terrain = Terrain::Solid;
};

struct SwitchTextures {
  Name8 off;
  Name8 on;
  int first_release = 1;  // In Doom, 1 is the shareware game, 2 the registered, and 3 Doom II.
};

inline constexpr int animation_tics = 8;

// It runs through all that lie between its ends. Only views read it.
struct Animation {
  bool is_texture = false;  // Otherwise a flat.
  Name8 first;
  Name8 last;
  int tics = animation_tics;
};

struct Scenery {
  const scene::SectorArt* art = nullptr;
  scene::FlatId sky_flat;
  // Each switch texture is next to its other position: 0 with 1, 2 with 3.
  std::vector<scene::TextureId> switch_textures;
  IdVector<scene::FlatId, Terrain> terrains;
};

// Switches and flats that the art lacks are left out.
Scenery scenery_of(const scene::SectorArt& art, Name8 sky_flat, std::span<const SwitchTextures> switches,
                   std::span<const TerrainFlat> terrains = {});

}  // namespace mesquite::games::sector
