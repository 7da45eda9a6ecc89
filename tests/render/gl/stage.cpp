#include "render/gl/stage.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "base/error.hpp"

namespace mesquite::render::gl {
namespace {

using formats::LitMap;

constexpr int samples = 17;
constexpr Box everywhere{all_axes(-512), all_axes(512)};

}  // namespace

bool Seen::operator==(const Seen& other) const {
  return std::max({std::abs(red - other.red), std::abs(green - other.green), std::abs(blue - other.blue)}) <= 3;
}

std::ostream& operator<<(std::ostream& out, const Seen& seen) {
  return out << seen.red << ' ' << seen.green << ' ' << seen.blue;
}

Seen Shot::at(int x, int y) const {
  const auto channel = [&](int shift) { return static_cast<int>(pixels[y * width + x] >> shift & 0xFF); };
  return {channel(16), channel(8), channel(0)};
}

int Shot::pixels_unlike(const Shot& other) const {
  return std::inner_product(pixels.begin(), pixels.end(), other.pixels.begin(), 0, std::plus(), std::not_equal_to());
}

Stage::Stage() {
  for (int index = 0; index < red; ++index) {
    const auto level = static_cast<std::uint8_t>(2 * index);
    palette[index] = {level, level, level};
  }
  palette[red] = {200, 0, 0};
  palette[green] = {0, 200, 0};
  palette[blue] = {0, 0, 200};
  palette[lamp] = {200, 160, 40};
  palette[clear] = {255, 0, 255};

  map->light = paint(samples, samples, all(128));
  add_face(add_texture(all(grey)), wall_distance, 128);
  map->nodes = {{.plane = wall().plane, .children = {~1, ~0}, .bounds = everywhere, .faces = {0, 1}}};
  map->leaves = {{.contents = -2}, {.contents = -1, .faces = {0, 1}}};
  map->leaf_faces = {0};
  map->world_leaves = 1;

  world.map = map;
  world.colouring = std::make_shared<scene::Colouring>(scene::Colouring{.palette = palette, .first_glowing = 224});
  world.lens = {128, 128, 128, 128};
  world.styles.fill(256);
}

void Stage::SetUp() {
  try {
    offscreen.emplace(viewport);
  } catch (const DataError& error) {
    GTEST_SKIP() << error.what();
  }
  renderer.emplace();
}

ByteSpan Stage::paint(int width, int height, const Pattern& pattern) {
  Bytes& painting = paintings_.emplace_back();
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) painting.push_back(pattern(x, y));
  }
  return painting;
}

std::uint32_t Stage::add_texture(const Pattern& pattern, LitMap::Finish finish, int width, int height) {
  map->textures.push_back(
      {.finish = finish, .width = width, .height = height, .mips = {paint(width, height, pattern)}});
  return static_cast<std::uint32_t>(map->textures.size() - 1);
}

void Stage::add_face(std::uint32_t texture, float distance, float half_side) {
  map->parts.push_back({.bounds = everywhere, .faces = {static_cast<std::uint32_t>(map->faces.size()), 1}});
  map->faces.push_back({.plane = {{-1, 0, 0}, -distance},
                        .first_corner = static_cast<std::uint32_t>(map->corners.size()),
                        .corner_count = 4,
                        .texture = texture,
                        .s = {.direction = {0, -1, 0}, .offset = half_side, .samples = samples},
                        .t = {.direction = {0, 0, -1}, .offset = half_side, .samples = samples},
                        .styles = {0, LitMap::no_style}});
  for (const Vec3 corner : {Vec3{0, 1, 1}, Vec3{0, -1, 1}, Vec3{0, -1, -1}, Vec3{0, 1, -1}})
    map->corners.push_back(Vec3{distance, 0, 0} + corner * half_side);
}

scene::PartInstance& Stage::add_panel(std::uint32_t texture, float distance) {
  add_face(texture, distance, distance / 4);
  return world.parts.emplace_back(
      scene::PartInstance{.map = map, .part = static_cast<std::uint32_t>(map->parts.size() - 1)});
}

scene::MeshInstance& Stage::add_mesh(const Pattern& skin, Vec3 normal) {
  const auto normals = formats::Mesh::normals();
  const auto number = static_cast<std::uint8_t>(
      std::ranges::max_element(normals, {}, [&](Vec3 each) { return dot(each, normal); }) - normals.begin());
  const auto pose = [&](std::uint8_t right) {
    const std::uint8_t left = right + 32;
    return formats::Mesh::Pose{all_axes(1),
                               {0, -48, -16},
                               paintings_.emplace_back(Bytes{0, left, 32, number, 0, right, 32, number, 0, right, 0,
                                                             number, 0, left, 0, number})};
  };
  last_mesh =
      std::make_shared<formats::Mesh>(formats::Mesh{.radius = 64,
                                                    .skin_width = 8,
                                                    .skin_height = 8,
                                                    .skin_pictures = {paint(8, 8, skin), paint(8, 8, all(blue))},
                                                    .corners = {{0, 0, 0}, {1, 8, 0}, {2, 8, 8}, {3, 0, 8}},
                                                    .triangles = {{0, 1, 2}, {0, 2, 3}},
                                                    .poses = {pose(32), pose(0)}});
  return world.meshes.emplace_back(
      scene::MeshInstance{.mesh = last_mesh, .placement = {{64, 0, 0}}, .light = all_axes(128)});
}

scene::SpriteInstance& Stage::add_sprite(const Pattern& pattern, float distance) {
  const formats::Sprite sprite{.pictures = {{-4, 4, 8, 8, paint(8, 8, pattern)}}};
  return world.sprites.emplace_back(scene::SpriteInstance{.sprite = std::make_shared<formats::Sprite>(sprite),
                                                          .origin = {distance, 0, 0},
                                                          .right = {0, -distance / 16, 0},
                                                          .up = {0, 0, distance / 16}});
}

void Stage::colour_light(formats::Colour colour) {
  map->colours.bytes = paint(3, samples * samples, [&](int channel, int /*sample*/) {
    return std::array{colour.red, colour.green, colour.blue}[channel];
  });
}

scene::Frame Stage::frame() const { return {.passes = {world, overlay}, .palette = &palette}; }

Shot Stage::shoot(Renderer& with, float gamma) const {
  Shot shot{viewport.width, std::vector<std::uint32_t>(viewport.width * viewport.height)};
  with.draw(frame(), viewport, gamma);
  with.finish();
  with.read({.viewport = viewport,
             .pixels = reinterpret_cast<std::uint8_t*>(shot.pixels.data()),
             .pitch = viewport.width * sizeof(std::uint32_t)});
  return shot;
}

}  // namespace mesquite::render::gl
