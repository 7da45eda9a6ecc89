// The pass that shows a grid of tiles from within.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "scene/label.hpp"
#include "scene/tile_art.hpp"
#include "scene/tile_rays.hpp"
#include "scene/viewport.hpp"

namespace mesquite::scene {

// Counted from the doors' first wall. Each has a second after it, for facing east and west.
enum class DoorLook : std::uint8_t { Plain = 0, Jamb = 2, Lift = 4, Locked = 6 };

struct TileSprite {
  TilePoint position;
  Fixed radius;  // It is drawn as if this much nearer.
  int number = 0;
  Label label = labels::other;
};

// Where the DOS game's largest view lies on its screen.
inline constexpr Area classic_tile_view{8, 4, 312, 156};

struct TileWorld {
  const TileGrid* grid = nullptr;
  const TileArt* art = nullptr;
  std::array<DoorLook, max_doors> doors{};
  std::span<const TileSprite> sprites;  // Of those at one depth, the last is in front.
  std::span<const int> foreground;      // Sprites as high as the view, such as the weapon.
  std::uint8_t ceiling_colour = 0;
  std::uint8_t floor_colour = 0;

  TilePoint player;
  double degrees = 0;
  const ClassicHits* hits = nullptr;  // If the game has cast this very view, so that it need not be cast again.

  // The part of the target to fill. A wider one shows more at the sides. The classic viewport's classic_tile_view is
  // drawn with every rounding of the DOS game.
  Area area;
};

}  // namespace mesquite::scene
