// Wolfenstein 3D: a ray for each column, and then the sprites.
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "base/counted.hpp"
#include "render/software/stamp.hpp"
#include "render/software/tile/tile_sight.hpp"
#include "render/steps/worlds.hpp"

namespace mesquite::render::steps {
namespace {

constexpr Ink wall_tile_ink{0xFF5C'5860, "Wall"};
constexpr Ink door_tile_ink{0xFF30'8C98, "Door"};
constexpr Ink ray_ink{0xFF68'A8E0, "Ray"};
// Rays are so close that they merge, so only some are bright. The rest lie beneath those, as outlines.
constexpr Ink dim_ray_ink{0xFF20'3C5C};
constexpr std::size_t bright_rays = 32;

Spot tile_spot(scene::TilePoint point) { return {point.x.to_double(), -point.y.to_double()}; }

Spot tile_spot(const scene::RayHit& hit) {
  return tile_spot(hit.faces_east_or_west ? scene::TilePoint{hit.across, hit.along}
                                          : scene::TilePoint{hit.along, hit.across});
}

// A little smaller than the tile, so that the grid shows.
std::vector<Spot> square_of(scene::TileSpot tile) {
  const Spot centre = tile_spot(scene::centre_of(tile));
  return Extent{centre, centre}.widened(0.47).outline();
}

std::vector<Spot> grid_crossings(Spot from, Spot to) {
  std::vector<Spot> crossings;
  for (const auto axis : {&Spot::x, &Spot::y}) {
    const auto [low, high] = std::minmax(from.*axis, to.*axis);
    for (auto line = static_cast<int>(std::floor(low)) + 1; line < high; ++line)
      crossings.push_back(between(from, to, (line - from.*axis) / (to.*axis - from.*axis)));
  }
  return crossings;
}

class TileSteps {
 public:
  TileSteps(const scene::TileWorld& world, Recorder& recorder)
      : world_(world),
        recorder_(recorder),
        ahead_(heading(world.degrees * std::numbers::pi / 180)),
        eye_(tile_spot(world.player) - ahead_ * scene::focal_length.to_double()) {
    strip_.move_to(recorder.grid().bounds());
  }

  void cast_rays() {
    scene::TileWorld bare = world_;
    bare.sprites = {};
    bare.foreground = {};
    std::vector<scene::RayHit> hits;
    software::tile::Sight sight(hits);
    sight.look(bare, recorder_.viewport());
    sight.draw(recorder_.grid(), strip_);
    const auto [columns, rows] = sight.area();

    draw_map(hits);
    recorder_.begin_stage("Rays",
                          "A ray goes out for each column, from one grid line to the next, until it enters a wall. "
                          "The nearer the wall, the taller its slice of texture. Ceiling and floor are plain colours.");
    recorder_.begin_step(
        fmt::format("The map is a grid of tiles, and the view has {}.", counted(hits.size(), "column")));
    for (int x = columns.first; x < columns.end; ++x) {
      const std::size_t ray = x - columns.first;
      follow_ray(ray + 1, hits[ray], ray % (hits.size() / bright_rays + 1) == 0);
      recorder_.catch_up_with(strip_, {{x, x + 1}, rows});
    }
  }

  void add_sprites() {
    software::tile::Sight sight;
    sight.look(world_, recorder_.viewport());
    recorder_.begin_stage("Sprites",
                          "Things are flat pictures, drawn from the farthest to the nearest. Each shows only in the "
                          "columns where it is nearer than the wall.");
    recorder_.begin_step("Every column now knows how far away its wall is.");
    for (const scene::TileSprite& sprite : world_.sprites)
      recorder_.mark(Shape::Speck, inks::thing, {tile_spot(sprite.position)});
    for (const software::tile::Billboard& part : sight.parts()) {
      software::draw_stamp(part.stamp, recorder_.grid(), strip_);
      if (!recorder_.is_full()) show_part(part, sight.area().rows);
    }
    recorder_.begin_step("The rest of the sprites.");
    recorder_.catch_up_with(strip_, sight.area());
    recorder_.drop_idle_step();
  }

 private:
  double depth_of(Spot spot) const { return HalfPlane{ahead_}.height_of(spot - eye_); }

  void draw_map(std::span<const scene::RayHit> hits) {
    for (int x = 0; x < scene::grid_side; ++x) {
      for (int y = 0; y < scene::grid_side; ++y) {
        const scene::Tile tile = world_.grid->tiles[{x, y}];
        const bool is_wall = tile.is_pushed() || tile.number() != 0;
        recorder_.mark(Shape::Area, tile.is_door() ? door_tile_ink : (is_wall ? wall_tile_ink : inks::ground),
                       square_of({x, y}));
      }
    }
    const double half_width = (world_.area.right - world_.area.left) / 2 / scene::classic_view_scale;
    const Spot aside = Spot{ahead_.y, -ahead_.x} * half_width;
    recorder_.mark_eye(eye_, ahead_ - aside, ahead_ + aside);
    Extent seen{eye_, eye_};
    for (const scene::RayHit& hit : hits) {
      if (hit) seen.add(tile_spot(hit));
    }
    recorder_.show_on_plan(seen.widened(2.5));
  }

  void follow_ray(std::size_t number, const scene::RayHit& hit, bool is_bright) {
    if (!hit) return recorder_.begin_step(fmt::format("Ray {} leaves the map without meeting a wall.", number));
    const Spot end = tile_spot(hit);
    std::vector<Spot> crossings = grid_crossings(eye_, end);
    recorder_.begin_step(fmt::format("Ray {} crosses {} and meets the {} at tile {},{}, which is {:.1f} tiles ahead.",
                                     number, counted(crossings.size(), "grid line"),
                                     hit.tile.is_door() ? "door" : "wall", hit.spot.x, hit.spot.y, depth_of(end)));
    recorder_.mark(is_bright ? Shape::Line : Shape::Outline, is_bright ? ray_ink : dim_ray_ink, {eye_, end});
    recorder_.point_out(Shape::Area, square_of(hit.spot));
    recorder_.point_out(Shape::BoldLine, {eye_, end});
    recorder_.point_out(Shape::Speck, std::move(crossings));
  }

  void show_part(const software::tile::Billboard& part, Interval rows) {
    if (part.sprite == nullptr) {
      recorder_.begin_step("What is in the foreground, such as the weapon, comes last. No wall hides it.");
      return recorder_.catch_up_with(strip_, {part.columns, rows});
    }
    const Spot spot = tile_spot(part.sprite->position);
    recorder_.begin_step(fmt::format("Sprite {} is {:.1f} tiles ahead, and nearer than the wall in {}.",
                                     part.sprite->number, depth_of(spot), counted(part.columns.size(), "column")));
    recorder_.catch_up_with(strip_, {part.columns, rows});
    recorder_.mark(Shape::Dot, inks::drawn, {spot});
    recorder_.point_out(Shape::Dot, {spot});
  }

  const scene::TileWorld& world_;
  Recorder& recorder_;
  Spot ahead_;
  Spot eye_;
  software::Strip strip_{*software::supported_kernels().front()};
};

}  // namespace

void record_tile_world(const scene::TileWorld& world, Recorder& recorder) {
  TileSteps steps(world, recorder);
  steps.cast_rays();
  steps.add_sprites();
}

}  // namespace mesquite::render::steps
