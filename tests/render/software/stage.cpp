#include "stage.hpp"

#include <algorithm>
#include <array>

namespace mesquite::test {
namespace {

using formats::doom::Point;

constexpr std::array<Name8, 4> sprite_names{"PISG", "TROO", "BAR1", "CYBR"};

Point point_at(double x, double y) {
  return {Fixed{static_cast<std::int32_t>(x * 65536)}, Fixed{static_cast<std::int32_t>(y * 65536)}};
}

}  // namespace

GameArt::GameArt(const File& game) : wads({vfs::Wad(game)}), art(wads, sprite_names, ignore_warning) {}

GameArt::GameArt(const File& game, const vfs::Wad& mod)
    : wads({vfs::Wad(game), mod}), art(wads, sprite_names, ignore_warning, {.fade_tables = {"FOGMAP"}}) {}

formats::doom::Map GameArt::map(Name8 name) const {
  return formats::doom::read_map(wads.from(wads.require(name)), ignore_warning);
}

Stage::Stage(const GameArt& game, formats::doom::Map shown) : map(std::move(shown)), lines_seen(map.lines.size()) {
  const scene::SectorArt& art = game.art;
  for (const formats::doom::Sector& sector : map.sectors) {
    sectors.push_back({sector.floor, sector.ceiling, art.find_flat(sector.floor_flat),
                       art.find_flat(sector.ceiling_flat), sector.light});
  }
  for (const formats::doom::Side& side : map.sides) {
    sides.push_back({side.x_offset, side.y_offset, art.find_texture(side.upper), art.find_texture(side.lower),
                     art.find_texture(side.middle)});
  }
  world.art = &art;
  world.sky_flat = art.find_flat("F_SKY1");
  world.sky_texture = art.find_texture("SKY1");
  const formats::doom::Thing start = map.things.empty() ? formats::doom::Thing{} : map.things.front();
  stand_at(start.x, start.y, Angle::from_degrees(start.degrees));
}

void Stage::stand_at(double x, double y, Angle facing) {
  world.eye = point_at(x, y);
  world.facing = facing;
  world.eye_sector = map.subsectors[subsector_at(map, world.eye)].sector;
  world.eye_z = sectors[world.eye_sector.index].floor + 41_fx;
}

scene::WorldSprite& Stage::put(scene::SpriteId sprite, double x, double y) {
  const Point position = point_at(x, y);
  const formats::doom::SectorId sector = map.subsectors[subsector_at(map, position)].sector;
  sprites.push_back({.position = position,
                     .z = sectors[sector.index].floor,
                     .sector = sector,
                     .arrival = sprites.size(),
                     .look = {.sprite = sprite}});
  return sprites.back();
}

void Stage::populate() {
  for (const formats::doom::Thing& thing : map.things) {
    scene::WorldSprite& sprite = put(scene::SpriteId(1 + sprites.size() % 3), thing.x, thing.y);
    sprite.facing = Angle::from_degrees(thing.degrees);
    sprite.look.fuzzy = sprites.size() % 7 == 0;
    sprite.look.full_bright = sprites.size() % 5 == 0;
    if (sprites.size() % 11 == 0) sprite.look.recolour = &world.art->colour_map(32);
  }
  weapon = {{1_fx, 32_fx, {.sprite = GameArt::pistol}}};
}

void Stage::stand_somewhere(std::mt19937& random) {
  const formats::doom::Thing& thing = map.things.at(random() % map.things.size());
  const auto near = [&](int middle) {
    return std::clamp(middle + static_cast<double>(random() % 2048) / 64 - 16, -32768.0, 32767.0);
  };
  const double x = near(thing.x);
  const double y = near(thing.y);
  stand_at(x, y, {static_cast<std::uint32_t>(random())});
}

scene::Frame Stage::frame(const scene::Viewport& viewport, float bottom) {
  world.map = &map;
  world.sectors = sectors;
  world.sides = sides;
  world.sprites = sprites;
  world.weapon = weapon;
  world.lines_seen = lines_seen;
  world.area = scene::CanvasPlacement(viewport).visible;
  if (bottom != 0) world.area.bottom = bottom;
  return {.passes = {world}, .palette = &world.art->palette(0)};
}

Image picture_of(const scene::Frame& frame, const scene::Viewport& viewport, render::software::Renderer& renderer) {
  Image image{viewport.width, viewport.height, Bytes(static_cast<std::size_t>(viewport.width) * viewport.height, 0xEE)};
  renderer.draw(frame,
                {viewport, render::PixelFormat::Indexed8, image.pixels.data(), static_cast<std::size_t>(image.width)});
  return image;
}

Image picture_of(const scene::Frame& frame, const scene::Viewport& viewport) {
  render::software::Renderer renderer(1);
  return picture_of(frame, viewport, renderer);
}

Sensed sense(const scene::Frame& frame, const scene::Viewport& viewport, render::software::Renderer& renderer,
             bool draws_pixels) {
  const std::size_t size = static_cast<std::size_t>(viewport.width) * viewport.height;
  Sensed sensed{{viewport.width, viewport.height, Bytes(size, 0xEE)},
                std::vector<float>(size, -1),
                std::vector<scene::Label>(size, 0xEEEE)};
  renderer.draw(frame,
                {viewport, render::PixelFormat::Indexed8, draws_pixels ? sensed.image.pixels.data() : nullptr,
                 static_cast<std::size_t>(viewport.width)},
                {sensed.depths.data(), sensed.labels.data()});
  return sensed;
}

Sensed sense(const scene::Frame& frame, const scene::Viewport& viewport) {
  render::software::Renderer renderer(1);
  return sense(frame, viewport, renderer);
}

std::string difference(const Image& a, const Image& b) {
  if (a.width != b.width || a.height != b.height) return "their sizes differ";
  if (a.pixels == b.pixels) return "";
  const auto [one, other] = std::ranges::mismatch(a.pixels, b.pixels);
  const auto index = one - a.pixels.begin();
  return "pixel " + std::to_string(index % a.width) + "," + std::to_string(index / a.width) + " is " +
         std::to_string(*one) + " and " + std::to_string(*other);
}

Region changed_region(const Image& a, const Image& b) {
  Region region{a.width, a.height, 0, 0};
  for (int y = 0; y < a.height; ++y) {
    for (int x = 0; x < a.width; ++x) {
      if (a.at(x, y) == b.at(x, y)) continue;
      region = {std::min(region.left, x), std::min(region.top, y), std::max(region.right, x + 1),
                std::max(region.bottom, y + 1)};
    }
  }
  return region.right == 0 ? Region{} : region;
}

}  // namespace mesquite::test
