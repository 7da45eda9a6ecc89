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
#include "render/software/sector/wall_kernels.hpp"
#include "scene/sector_world.hpp"

namespace mesquite::render::software::sector {

using formats::doom::Box;
using formats::doom::Point;
using formats::doom::Seg;

// A seg that faces the eye, and the columns that it would cover if nothing hid it.
struct SegInView {
  const Seg* seg = nullptr;
  Interval columns;
};

struct WallOutline {
  WallShape shape;
  Fixed first_scale;  // Rows per map unit, at its ends.
  Fixed last_scale;
  // Only the projection's own is filled in.
  ClassicRays classic_rays;
  PreciseRays precise_rays;
};

// How large texels are, down the screen.
struct Magnification {
  Fixed scale;             // Rows per texel.
  std::uint32_t step = 0;  // Its inverse, as a Column has it.
};

// A floor or ceiling, and where its spans are drawn.
struct FlatPlacing {
  Fixed height;  // How far it is from the eye, above or below.
  const scene::FlatTexture* texture = nullptr;
  Shading shading;
  Lines<std::uint8_t> pixels;  // Rows, from the corner.
  Crossing corner;

  Span span(Crossing start, Crossing end, FlatLine line, int brightening) const {
    return {pixels[start.y - corner.y] + (start.x - corner.x), texture,
            &texture->shades.lit[shading.level(brightening)], line, end.x - start.x};
  }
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
  std::vector<Angle> column_angles;  // From straight ahead, for each column of the area. There may be slack after.
  std::uint32_t sky_step = 0;
  Fixed weapon_anchor;    // The height above the eye of the top of the weapon's coordinates.
  int fuzz_grain = 1;     // The side of a speck of fuzz, in pixels.
  double focal_rows = 0;  // How many rows a unit of height covers, one unit away.

  double depth_of(std::uint32_t step) const { return step * focal_rows / (1 << Column::fraction_bits); }
  // Of a floor or ceiling that is `height` away.
  double depth_at(int row, Fixed height) const {
    return height.to_double() * focal_rows / std::abs(row + 0.5 - horizon);
  }

  // From where row 0 is sampled.
  int half_rows_to_horizon() const { return 2 * horizon - (is_classic ? 0 : 1); }
  // The Column position at a row, in a texture whose top is `anchor` above the eye.
  std::int64_t position_at(int row, Fixed anchor, std::uint32_t step) const {
    const std::int64_t half_rows = 2 * row - half_rows_to_horizon();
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

  // Lists those that cover any columns, and returns the end of the list. It has room for them all.
  virtual SegInView* find_in_view(std::span<const Seg> segs, SegInView* list) const = 0;
  // `around_the_eye` if the eye is in or on it. An optional would be returned through memory, and stall.
  static constexpr Interval around_the_eye{0, -1};
  virtual Interval columns_of(const Box& box) const = 0;
  // Fills in the edges, the scales and the rays.
  virtual void project_wall(const Seg& seg, Interval columns, const WallLevels<Fixed>& heights, Fixed x_offset,
                            WallOutline& outline) const = 0;
  // A span for each pair of crossings.
  virtual void lay_spans(const FlatPlacing& flat, std::span<const Crossing> crossings, Span* spans) const = 0;

  // Nothing if no sprite there can be seen.
  virtual std::optional<Spot> locate(Point point) const = 0;
  virtual Billboard project_sprite(Spot spot, const scene::SectorArt::SpriteFace& face) const = 0;
  virtual Billboard project_weapon(Fixed across, const scene::SectorArt::SpriteFace& face) const = 0;

 protected:
  // Further than any game looks.
  static Fixed pitch_of(const scene::SectorWorld& world) { return std::clamp(world.pitch, -200_fx, 200_fx); }

  // One at a time: copying all four just after they were written would stall the processor.
  static void set_edges(WallShape& shape, const WallLevels<Fixed>& heights, auto edge_at) {
    shape.edges.ceiling = edge_at(heights.ceiling);
    shape.edges.back_ceiling = edge_at(heights.back_ceiling);
    shape.edges.back_floor = edge_at(heights.back_floor);
    shape.edges.floor = edge_at(heights.floor);
  }

  Screen screen_;
};

// The area is not empty.
std::unique_ptr<Projection> make_classic_projection(Rect area);
std::unique_ptr<Projection> make_precise_projection(Rect area, const PixelGrid& grid);

// Picks without a branch, for choices that no processor could foresee.
template <std::integral Value>
constexpr Value pick(bool condition, Value if_true, Value if_false) {
  return if_false ^ ((if_true ^ if_false) & static_cast<Value>(Value{0} - static_cast<Value>(condition)));
}

struct BoxOutline {
  Point left;
  Point right;
};

// The corners between which the eye sees a box, unless it is inside.
constexpr std::optional<BoxOutline> outline_of(const Box& box, Point eye) {
  const unsigned west = eye.x <= box.left ? 1 : 0;
  const unsigned east = (eye.x >= box.right ? 1 : 0) & ~west;
  const unsigned north = eye.y >= box.top ? 1 : 0;
  const unsigned south = (eye.y <= box.bottom ? 1 : 0) & ~north;
  if ((west | east | north | south) == 0) return std::nullopt;
  const auto corner = [&](unsigned is_right, unsigned is_top) {
    return Point{{pick(is_right != 0, box.right.raw, box.left.raw)}, {pick(is_top != 0, box.top.raw, box.bottom.raw)}};
  };
  return BoxOutline{corner(north | (east & ~south), west | (north & ~east)),
                    corner(south | (east & ~north), east | (north & ~west))};
}

}  // namespace mesquite::render::software::sector
