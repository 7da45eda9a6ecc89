// From the map to the screen. There are two ways: the original's tables and rounding, which define the classic
// screen's pixels but wobble and overflow when enlarged, and plain geometry for every other size. All else is shared.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "render/software/kernels.hpp"
#include "render/software/pixel_grid.hpp"
#include "scene/sector_world.hpp"

namespace mesquite::render::software::sector {

using formats::doom::Box;
using formats::doom::Point;
using formats::doom::Seg;

// A level line on a wall, which is straight on the screen too. In rows, from the wall's first column.
struct Edge {
  static constexpr int fraction_bits = 24;

  std::int64_t start = 0;
  std::int64_t step = 0;
};

// The four levels at which a wall begins or ends.
template <class Level>
struct WallLevels {
  Level ceiling;
  Level back_ceiling;
  Level back_floor;
  Level floor;
};

struct WallOutline {
  WallLevels<Edge> edges;
  Fixed first_scale;  // Rows per map unit, at its ends.
  Fixed last_scale;
};

// How large texels are, down the screen.
struct Magnification {
  Fixed scale;             // Rows per texel.
  std::uint32_t step = 0;  // Its inverse, as a Column has it.
};

// What one column of the screen sees of a wall.
struct WallSample {
  Magnification size;
  std::uint16_t texture_x = 0;
  std::int16_t brightening = 0;  // By how many light tables its nearness lightens it.
};

struct FlatSample {
  FlatLine line;
  int brightening = 0;
};

// A place as the eye has it.
struct Spot {
  Fixed depth;
  Fixed across;  // To the right.
};

// A picture that faces the eye.
struct Billboard {
  static constexpr int fraction_bits = 32;

  Interval columns;
  std::int64_t texture_x = 0;  // At the first column.
  std::int64_t texture_step = 0;
  Magnification size;
  int brightening = 0;
};

// The constants of a projection.
struct Screen {
  Rect area;
  int horizon = 0;  // The boundary above this row.
  // The original samples textures at a pixel's top and repeats them every 128 rows.
  bool is_classic = false;
  std::vector<Angle> column_angles;  // From straight ahead, for each column of the area.
  std::uint32_t sky_step = 0;
  Fixed weapon_anchor;  // The height above the eye of the top of the weapon's coordinates.
  int fuzz_grain = 1;   // The side of a speck of fuzz, in pixels.

  double focal_rows = 0;  // How many rows a unit of height covers, one unit away.

  double depth_of(std::uint32_t step) const { return step * focal_rows / (1 << Column::fraction_bits); }
  // Of a floor or ceiling that is `height` away.
  double depth_at(int row, Fixed height) const {
    return height.to_double() * focal_rows / std::abs(row + 0.5 - horizon);
  }

  // The Column position at a row, in a texture whose top is `anchor` above the eye.
  std::int64_t position_at(int row, Fixed anchor, std::uint32_t step) const {
    const std::int64_t half_rows = 2 * (row - horizon) + (is_classic ? 0 : 1);
    return (std::int64_t{anchor.raw} << (Column::fraction_bits - Fixed::fraction_bits)) + (half_rows * step >> 1);
  }
};

// Heights are relative to the eye, and columns and rows are the target's, within the screen's area.
class Projection {
 public:
  virtual ~Projection() = default;

  const Screen& screen() const { return screen_; }

  // The rest is for the world last aimed at.
  virtual void aim(const scene::SectorWorld& world) = 0;

  // Empty if it faces away.
  virtual Interval columns_of(const Seg& seg) const = 0;
  // Nothing if the eye is in or on it.
  virtual std::optional<Interval> columns_of(const Box& box) const = 0;
  // `samples` is empty, or has one for each column.
  virtual WallOutline project_wall(const Seg& seg, Interval columns, const WallLevels<Fixed>& heights, Fixed x_offset,
                                   std::span<WallSample> samples) const = 0;
  // From that pixel to the right, on a floor or ceiling that is `height` away.
  virtual FlatSample sample_flat(Fixed height, int x, int y) const = 0;

  // Nothing if no sprite there can be seen.
  virtual std::optional<Spot> locate(Point point) const = 0;
  virtual Billboard project_sprite(Spot spot, const scene::SectorArt::SpriteFace& face) const = 0;
  virtual Billboard project_weapon(Fixed across, const scene::SectorArt::SpriteFace& face) const = 0;

 protected:
  // Further than any game looks.
  static Fixed pitch_of(const scene::SectorWorld& world) { return std::clamp(world.pitch, -200_fx, 200_fx); }

  Screen screen_;
};

// The area is not empty.
std::unique_ptr<Projection> make_classic_projection(Rect area);
std::unique_ptr<Projection> make_precise_projection(Rect area, const PixelGrid& grid);

struct BoxOutline {
  Point left;
  Point right;
};

// The corners between which the eye sees a box, unless it is inside.
constexpr std::optional<BoxOutline> outline_of(const Box& box, Point eye) {
  const bool west = eye.x <= box.left;
  const bool east = !west && eye.x >= box.right;
  const bool north = eye.y >= box.top;
  const bool south = !north && eye.y <= box.bottom;
  if (!(west || east || north || south)) return std::nullopt;
  return BoxOutline{
      {north || (east && !south) ? box.right : box.left, west || (north && !east) ? box.top : box.bottom},
      {south || (east && !north) ? box.right : box.left, east || (north && !west) ? box.top : box.bottom}};
}

}  // namespace mesquite::render::software::sector
