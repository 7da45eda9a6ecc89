// The pass that shows a map of sectors from within.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/angle.hpp"
#include "base/fixed.hpp"
#include "formats/doom/map.hpp"
#include "scene/label.hpp"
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
  Blend blend = Blend::Opaque;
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
  Fixed sunk;  // It is drawn this much lower, and cut off where its foot would have been.
  Label label = labels::other;
};

// Placed in the original's weapon coordinates, in which (1, 32) is at rest.
struct WeaponSprite {
  Fixed x;
  Fixed y;
  SpriteLook look;
};

// A floor's pattern, moved by whole texels.
struct Drift {
  // Floors of different kinds are never drawn as one plane, which decides pixels of the classic screen.
  std::int16_t kind = 0;
  std::uint8_t across = 0;
  std::uint8_t down = 0;

  friend bool operator==(Drift, Drift) = default;
};

struct FloorLook {
  Drift drift;
  // Where this differs, one floor ends and the next begins, however alike their sectors are.
  std::int16_t region = 0;
};

// Walls that move about within one subsector, and are drawn before its own.
struct PolyobjectLook {
  formats::doom::SubsectorId subsector;
  std::span<const formats::doom::Seg> segs;
};

struct SkyLayer {
  TextureId texture = no_texture;
  int scroll = 0;  // In columns.
};

// It stands 200 rows high on the horizon, for games in which the player looks up.
struct TallSky {
  SkyLayer front;
  std::optional<SkyLayer> back;  // Seen where the front has colour 0.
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

  // The rest is what Doom's licensees added.

  Fixed pitch;                      // How far looking up lowers the horizon, in canvas units.
  std::optional<TallSky> tall_sky;  // In place of `sky_texture`.
  int first_colour_map = 0;         // Of the light tables in use: see SectorArt::first_colour_map.
  bool shades_walls_by_axis = true;
  bool has_fine_flats = false;  // On the classic screen, spans step with 16 bits of fraction rather than 10.
  // Each of these three is empty, or indexed as the map's are.
  std::span<const FloorLook> floors;
  std::span<const Blend> line_blends;  // For the middles of two-sided lines.
  std::span<const formats::doom::Point> moved_vertices;
  std::span<const PolyobjectLook> polyobjects;

  std::span<const formats::doom::Point> vertices() const {
    return moved_vertices.empty() ? std::span<const formats::doom::Point>(map->vertices) : moved_vertices;
  }
};

}  // namespace mesquite::scene
