// The pass that shows a map of sectors from within.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/angle.hpp"
#include "base/fixed.hpp"
#include "formats/doom/map.hpp"
#include "scene/sector_art.hpp"
#include "scene/viewport.hpp"

namespace mesquite::scene {

struct SectorLook {
  Fixed floor;
  Fixed ceiling;
  FlatId floor_flat;
  FlatId ceiling_flat;
  std::int16_t light = 0;
};

struct SideLook {
  Fixed x_offset;
  Fixed y_offset;
  TextureId upper = no_texture;
  TextureId lower = no_texture;
  TextureId middle = no_texture;
};

struct SpriteLook {
  SpriteId sprite;
  std::uint8_t frame = 0;
  bool full_bright = false;
  bool fuzzy = false;
  const formats::ColourMap* recolour = nullptr;
};

struct WorldSprite {
  formats::doom::Point position;
  Fixed z;
  Angle facing;
  formats::doom::SectorId sector;
  // Sprites at one depth are drawn in the order their sectors were reached, and within a sector, highest first.
  std::uint64_t arrival = 0;
  SpriteLook look;
};

// Placed in the original's weapon coordinates, in which (1, 32) is at rest.
struct WeaponSprite {
  Fixed x;
  Fixed y;
  SpriteLook look;
};

struct SectorWorld {
  const formats::doom::Map* map = nullptr;
  const SectorArt* art = nullptr;
  std::span<const SectorLook> sectors;  // Indexed as the map's are.
  std::span<const SideLook> sides;
  std::span<const TextureId> texture_frames;  // What each texture and flat shows now.
  std::span<const FlatId> flat_frames;
  std::span<const WorldSprite> sprites;
  std::span<const WeaponSprite> weapon;
  FlatId sky_flat;
  TextureId sky_texture = no_texture;

  formats::doom::Point eye;
  Fixed eye_z;
  Angle facing;
  formats::doom::SectorId eye_sector;  // Lights the weapon.
  int extra_light = 0;                 // From a gun's flash, in steps of 16.
  int fixed_colour_map = 0;            // If not zero, it lights everything.
  unsigned fuzz_phase = 0;             // Where the fuzz pattern starts.

  // The part of the target to fill, with the horizon at its middle. The canvas's width spans 90 degrees, so a wider
  // area shows more at the sides. A narrower one shows the same 90 degrees, smaller.
  Area area;

  // If not empty, one per line: the renderer sets those of the lines that it shows, for the automap.
  std::span<std::uint8_t> lines_seen;
};

}  // namespace mesquite::scene
