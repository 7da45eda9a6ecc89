// The same view at any size, with walls and sprites placed to a fraction of a pixel.
#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "render/software/tile/projection.hpp"

namespace mesquite::render::software::tile {
namespace {

Fixed to_fixed(double value) { return {static_cast<std::int32_t>(to_fixed_point<Fixed::fraction_bits>(value))}; }

// `own` and `other` are the eye's coordinates, and the ray moves by `forward` and `sideways` along them.
[[gnu::always_inline]] inline scene::RayAxis axis_from(double own, double other, double forward, double sideways) {
  // Steeper than this, a ray is across the grid before it is through one more line.
  constexpr double steepest = 500;
  const double slope = sideways / std::max(std::abs(forward), 1e-9);
  const int step = forward > 0 ? 1 : -1;
  const double tile = std::floor(own);
  const double to_edge = step > 0 ? tile + 1 - own : own - tile;
  return {.line = static_cast<int>(tile) + step,
          .step = step,
          .along = to_fixed(other + std::clamp(slope * to_edge, -steepest, steepest)),
          .along_per_line = to_fixed(std::clamp(slope, -steepest, steepest))};
}

class Camera {
 public:
  Camera(const scene::TileWorld& world, const PixelGrid& grid)
      : world_(world),
        grid_(grid),
        ahead_x_(std::cos(world.degrees * std::numbers::pi / 180)),
        ahead_y_(-std::sin(world.degrees * std::numbers::pi / 180)),
        x_(world.player.x.to_double() - scene::focal_length.to_double() * ahead_x_),
        y_(world.player.y.to_double() - scene::focal_length.to_double() * ahead_y_),
        middle_((world.area.left + world.area.right) / 2),
        horizon_((world.area.top + world.area.bottom) / 2),
        area_(grid.cover(world.area)),
        leftmost_((grid.to_canvas_x(area_.columns.first + 0.5) - middle_) / scene::classic_view_scale),
        per_column_(1 / (grid.x_scale() * scene::classic_view_scale)) {}

  // Two rays that meet the same face hold no room between them for a tile, so only a few need be cast.
  void add_walls(Projection& projection) const {
    const int count = area_.columns.size();
    if (count <= 0) return;
    const int stride = projection.hits != nullptr ? 1 : columns_between_rays;
    Sighting last = cast(0, projection);
    for (int column = stride; column < count - 1 + stride; column += stride) {
      const Sighting next = cast(std::min(column, count - 1), projection);
      add_walls_between(last, next, projection);
      last = next;
    }
    add_wall(last, count, projection);
  }

  void add_sprite(const scene::TileSprite& sprite, std::vector<Billboard>& billboards) const {
    const double dx = sprite.position.x.to_double() - x_;
    const double dy = sprite.position.y.to_double() - y_;
    const double depth = dx * ahead_x_ + dy * ahead_y_ - sprite.radius.to_double();
    if (depth < scene::nearest_depth.to_double()) return;
    const double size = scene::classic_view_scale / depth;
    const double centre = middle_ + (dy * ahead_x_ - dx * ahead_y_) * size;
    if (centre + size / 2 > world_.area.left && centre - size / 2 < world_.area.right) {
      billboards.push_back(billboard(sprite.number, centre, size, horizon_, static_cast<float>(1 / depth)));
      billboards.back().sprite = &sprite;
    }
  }

  // It stands on the view's lower edge, and grows no further than the canvas.
  Billboard foreground(int number) const {
    const double size = std::min<double>(world_.area.bottom - world_.area.top, scene::canvas_height);
    return billboard(number, middle_, size, world_.area.bottom - size / 2, std::numeric_limits<float>::max());
  }

 private:
  static constexpr double closest_wall = 1.0 / 64;
  static constexpr double furthest_wall = 4 * scene::grid_side;
  static constexpr int columns_between_rays = 64;

  struct Direction {
    double x;
    double y;
  };

  struct Sighting {
    int column = 0;  // From the area's left.
    scene::RayHit hit;
    std::uint32_t gaps = 0;  // A digest of the open doors and moved walls that its ray went past.

    bool is_like(const Sighting& other) const {
      // The last of a door that is nearly open stands out from the middle of its jamb.
      if (gaps != 0 && (hit.along * 2).to_int() != (other.hit.along * 2).to_int()) return false;
      return hit && other.hit && hit.spot == other.hit.spot && hit.faces_east_or_west == other.hit.faces_east_or_west &&
             gaps == other.gaps;
    }
  };

  Direction direction_of(int column) const {
    const double right = leftmost_ + column * per_column_;
    return {ahead_x_ - right * ahead_y_, ahead_y_ + right * ahead_x_};
  }

  Sighting cast(int column, Projection& projection) const {
    const auto [dx, dy] = direction_of(column);
    Sighting sighting{column};
    scene::cast_ray(*world_.grid, {axis_from(x_, y_, dx, dy), axis_from(y_, x_, dy, dx)}, sighting.hit,
                    [&](scene::TileSpot spot) {
                      if (!world_.grid->tiles[spot].is_open())
                        sighting.gaps = 31 * sighting.gaps + 1 + spot.y * scene::grid_side + spot.x;
                    });
    if (projection.hits != nullptr) projection.hits->push_back(sighting.hit);
    return sighting;
  }

  // From the first's column up to the second's.
  void add_walls_between(const Sighting& first, const Sighting& second, Projection& projection) const {
    if (second.column - first.column == 1 || first.is_like(second)) return add_wall(first, second.column, projection);
    const Sighting middle = cast((first.column + second.column) / 2, projection);
    add_walls_between(first, middle, projection);
    add_walls_between(middle, second, projection);
  }

  void add_wall(const Sighting& sighting, int end, Projection& projection) const {
    scene::RayHit hit = sighting.hit;
    if (!hit) {
      projection.slices[sighting.column] = slice_without_wall(area_.rows);
      projection.nearness[sighting.column] = 0;
      return;
    }
    const bool is_east_or_west = hit.faces_east_or_west;
    const std::uint8_t* const texture = world_.art->wall(wall_number(world_, hit)).data();
    const double per_gap = hit.step / std::max(hit.step * (hit.across.to_double() - (is_east_or_west ? x_ : y_)), 1e-9);
    const double eye_along = is_east_or_west ? y_ : x_;
    const Fixed tile_start = Fixed::from_int(is_east_or_west ? hit.spot.y : hit.spot.x);
    const Fixed face_start = tile_start + Fixed{hit.tile.is_door() ? world_.grid->door_gaps[hit.tile.number()] : 0};
    const double unit_height = scene::classic_view_scale * grid_.y_scale();
    const double unit_step = texture_side / unit_height;
    const double horizon_row = grid_.to_pixel_y(horizon_);
    for (int column = sighting.column; column < end; ++column) {
      const auto [dx, dy] = direction_of(column);
      const double nearness = std::clamp((is_east_or_west ? dx : dy) * per_gap, 1 / furthest_wall, 1 / closest_wall);
      const double depth = 1 / nearness;
      const double height = unit_height * nearness;
      hit.along = std::min(std::max(to_fixed(eye_along + depth * (is_east_or_west ? dy : dx)), face_start),
                           tile_start + Fixed{0xFFFF});
      projection.slices[column] = slice_of(texture + texture_side * texture_column(world_, hit),
                                           horizon_row - height / 2, height, unit_step * depth, area_.rows);
      projection.nearness[column] = static_cast<float>(nearness);
    }
  }

  Billboard billboard(int number, double x, double size, double y, float nearness) const {
    const auto left = static_cast<float>(x - size / 2);
    return {{.picture = world_.art->sprite(number),
             .x = left,
             .y = static_cast<float>(y - size / 2),
             .scale = static_cast<float>(size / texture_side)},
            grid_.cover({.left = left, .right = static_cast<float>(x + size / 2)}).columns,
            nearness};
  }

  const scene::TileWorld& world_;
  const PixelGrid& grid_;
  double ahead_x_;
  double ahead_y_;
  double x_;
  double y_;
  double middle_;  // In canvas units.
  double horizon_;
  Rect area_;
  double leftmost_;  // How far its ray goes to the right for each tile ahead.
  double per_column_;
};

}  // namespace

void project_precisely(const scene::TileWorld& world, const PixelGrid& grid, Projection& projection) {
  const Camera camera(world, grid);
  projection.unit_nearness = 1;
  camera.add_walls(projection);
  for (const scene::TileSprite& sprite : world.sprites) camera.add_sprite(sprite, projection.billboards);
  for (const int number : world.foreground) projection.billboards.push_back(camera.foreground(number));
}

}  // namespace mesquite::render::software::tile
