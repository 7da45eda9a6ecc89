// The DOS game's picture, to the pixel.
#include <algorithm>
#include <limits>

#include "render/software/tile/projection.hpp"

namespace mesquite::render::software::tile {
namespace {

using scene::classic_tile_view;
using scene::classic_view_height;
using scene::classic_view_width;

constexpr int left_edge = static_cast<int>(classic_tile_view.left);
constexpr float horizon = (classic_tile_view.top + classic_tile_view.bottom) / 2;
constexpr int tallest_half = 227;
// The DOS game starts each texel at the pixel that its edge falls in. This makes that the pixel whose centre follows.
constexpr float rounding = -0.5F + 1.0F / 128;

// In eighths of a pixel, above the horizon.
int nearness_at(Fixed depth) {
  return scene::classic_view_scale * 1024 / (std::max(depth, scene::nearest_depth).raw >> 8);
}

// The DOS game compiled a scaler for each even height, and past the view's own only for every third of those.
constexpr int height_for(int nearness) {
  constexpr int half_view = classic_view_height / 2;
  const int half = std::clamp(nearness / 8, 1, tallest_half);
  return 2 * (half < half_view ? half : half - (half - half_view) % 3);
}

constexpr Interval view_rows{static_cast<int>(classic_tile_view.top), static_cast<int>(classic_tile_view.bottom)};

// For each whole pixel of nearness, without texels.
constexpr auto scalers = [] {
  std::array<Slice, tallest_half + 1> slices;
  for (int half = 0; half <= tallest_half; ++half) {
    const double height = height_for(8 * half);
    slices[half] = slice_of(nullptr, horizon - height / 2 + rounding, height, texture_side / height, view_rows);
  }
  return slices;
}();

// Along one stretch of wall, the DOS game looks no texture up again.
bool continues(const scene::RayHit& hit, const scene::RayHit& last) {
  if (hit.tile.bits != last.tile.bits) return false;
  return hit.tile.is_door() || hit.tile.is_pushed() ||
         (hit.faces_east_or_west == last.faces_east_or_west && hit.across == last.across);
}

void project_walls(const scene::TileWorld& world, const scene::TileEye& eye, const scene::ClassicHits& hits,
                   Projection& projection) {
  if (projection.hits != nullptr) projection.hits->insert(projection.hits->end(), hits.begin(), hits.end());
  const std::uint8_t* texture = nullptr;
  int nearness = 0;
  for (int x = 0; x < classic_view_width; ++x) {
    const scene::RayHit& hit = hits[x];
    if (!hit) {
      projection.slices[x] = slice_without_wall(view_rows);
      projection.nearness[x] = 0;
      continue;
    }
    const bool is_same_wall = x > 0 && continues(hit, hits[x - 1]);
    if (!is_same_wall) texture = world.art->wall(wall_number(world, hit)).data();
    const std::uint8_t* const texels = texture + texture_side * texture_column(world, hit);
    // Neighbours that show the same texels are drawn together, at the first one's height.
    if (!is_same_wall || texels != projection.slices[x - 1].texels) {
      nearness = nearness_at(eye.depth_of(hit.faces_east_or_west ? scene::TilePoint{hit.across, hit.along}
                                                                 : scene::TilePoint{hit.along, hit.across}));
    }
    projection.slices[x] = scalers[std::min(nearness / 8, tallest_half)];
    projection.slices[x].texels = texels;
    projection.nearness[x] = static_cast<float>(nearness);
  }
}

// Drawing goes outwards from the middle, and stops for good where a wall's edge falls within one texel.
int reach_of(const std::vector<float>& walls, int centre, int height, float nearness, int direction) {
  const auto edge = [&](int texels) {
    return std::clamp(centre - height / 2 + (texture_side / 2 + direction * texels) * height / texture_side, 0,
                      classic_view_width);
  };
  const auto shows = [&](int x) { return walls[x] < nearness; };
  for (int texel = 0; texel < texture_side / 2; ++texel) {
    const int inner = edge(texel);
    const int outer = edge(texel + 1);
    if (inner != outer && shows(direction > 0 ? inner : inner - 1) && !shows(direction > 0 ? outer - 1 : outer))
      return outer;
  }
  return edge(texture_side / 2);
}

int first_inked_column(const formats::Picture& picture) {
  int x = 0;
  while (x < picture.width && picture.column(x).empty()) ++x;
  return x;
}

// A sprite that lies all to the right of its middle starts at the middle, so the knife is not where it was painted.
void add_billboard(const formats::Picture* picture, int centre, int height, Interval columns, float nearness,
                   const scene::TileSprite* sprite, std::vector<Billboard>& billboards) {
  if (picture == nullptr) return;
  const auto add = [&](int left, Interval part) {
    const scene::Stamp stamp{.picture = picture,
                             .x = static_cast<float>(left_edge + left) + rounding,
                             .y = horizon - static_cast<float>(height) / 2 + rounding,
                             .scale = static_cast<float>(height) / texture_side};
    billboards.push_back({stamp, {left_edge + part.first, left_edge + part.end}, nearness, sprite});
  };
  const int first = first_inked_column(*picture);
  if (first < texture_side / 2 - 1) return add(centre - height / 2, columns);
  add(centre - height / 2, columns & Interval{0, centre});
  add(centre - first * height / texture_side, columns & Interval{centre, classic_view_width});
}

void project_sprite(const scene::TileWorld& world, const scene::TileEye& eye, const scene::TileSprite& sprite,
                    Projection& projection) {
  const Fixed depth = eye.depth_of(sprite.position) - sprite.radius;
  if (depth < scene::nearest_depth) return;
  const int eighths = nearness_at(depth);
  if (eighths < 8 || eighths / 8 > tallest_half) return;
  const int centre = scene::classic_column(eye.side_of(sprite.position), depth);
  const int height = height_for(eighths);
  const auto nearness = static_cast<float>(eighths);
  const auto reach = [&](int direction) { return reach_of(projection.nearness, centre, height, nearness, direction); };
  add_billboard(world.art->sprite(sprite.number), centre, height, {reach(-1), reach(1)}, nearness, &sprite,
                projection.billboards);
}

}  // namespace

void project_classically(const scene::TileWorld& world, Projection& projection) {
  const scene::TileEye eye(world.player, static_cast<int>((to_integer(world.degrees + 360.5) % 360 + 360) % 360));
  projection.unit_nearness = static_cast<float>(nearness_at(1_fx));
  if (world.hits != nullptr) {
    project_walls(world, eye, *world.hits, projection);
  } else {
    scene::ClassicHits hits;
    scene::PerTile<std::uint8_t> crossed;
    scene::cast_classic_rays(*world.grid, eye, hits, crossed);
    project_walls(world, eye, hits, projection);
  }
  for (const scene::TileSprite& sprite : world.sprites) project_sprite(world, eye, sprite, projection);
  for (const int number : world.foreground) {
    add_billboard(world.art->sprite(number), classic_view_width / 2, classic_view_height, {0, classic_view_width},
                  std::numeric_limits<float>::max(), nullptr, projection.billboards);
  }
}

}  // namespace mesquite::render::software::tile
