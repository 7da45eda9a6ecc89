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
        horizon_((world.area.top + world.area.bottom) / 2) {}

  void add_walls(Projection& projection) const {
    const auto [columns, rows] = grid_.cover(world_.area);
    for (int i = 0; i < columns.size(); ++i) {
      const double right = (grid_.to_canvas_x(columns.first + i + 0.5) - middle_) / scene::classic_view_scale;
      const double dx = ahead_x_ - right * ahead_y_;
      const double dy = ahead_y_ + right * ahead_x_;
      scene::RayHit hit;
      scene::cast_ray(*world_.grid, {axis_from(x_, y_, dx, dy), axis_from(y_, x_, dy, dx)}, hit,
                      [](scene::TileSpot) {});
      if (projection.hits != nullptr) projection.hits->push_back(hit);
      if (!hit) {
        projection.slices[i] = slice_without_wall(rows);
        projection.nearness[i] = 0;
        continue;
      }
      const double depth =
          hit.faces_east_or_west ? (hit.across.to_double() - x_) / dx : (hit.across.to_double() - y_) / dy;
      const double nearness = 1 / (depth > closest_wall ? depth : closest_wall);
      const double height = scene::classic_view_scale * nearness * grid_.y_scale();
      projection.slices[i] =
          slice_of(world_.art->wall(wall_number(world_, hit)).data() + texture_side * texture_column(world_, hit),
                   grid_.to_pixel_y(horizon_) - height / 2, height, rows);
      projection.nearness[i] = static_cast<float>(nearness);
    }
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
