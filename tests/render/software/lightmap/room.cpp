#include "room.hpp"

#include <algorithm>
#include <cmath>

namespace mesquite::test {

using formats::LitMap;

LitRoom::LitRoom() : light(1 << 16, neutral_sample) {
  const Box everywhere{all_axes(-1e6), all_axes(1e6)};
  map->nodes = {{.plane = {{0, 0, 1}, -1e5}, .children = {~1, ~0}, .bounds = everywhere}};
  map->leaves.resize(2);
  map->parts = {{.bounds = everywhere}};
  map->light = light;
  auto colouring = std::make_shared<scene::Colouring>();
  for (int i = 0; i < 256; ++i) {
    const auto grey = static_cast<std::uint8_t>(i);
    colouring->palette[i] = {grey, grey, grey};
    for (int table = 0; table < 64; ++table) colouring->light_tables[table][i] = std::clamp(i + 32 - table, 0, 255);
  }
  world.map = map;
  world.colouring = colouring;
  world.styles.fill(256);
}

ByteSpan LitRoom::keep(const Texels& texels, int width, int height, int mip) {
  Bytes& bytes = kept_.emplace_back(width * height);
  for (int i = 0; i < width * height; ++i) bytes[i] = texels(i % width, i / width, mip);
  return bytes;
}

std::uint32_t LitRoom::texture(const Texels& texels, LitMap::Finish finish, int width, int height) {
  LitMap::Texture& made =
      map->textures.emplace_back(LitMap::Texture{.finish = finish, .width = width, .height = height});
  for (int mip = 0; mip < LitMap::mip_levels; ++mip) made.mips[mip] = keep(texels, width >> mip, height >> mip, mip);
  return map->textures.size() - 1;
}

LitMap::Face& LitRoom::face(std::uint32_t texture, const std::vector<Vec3>& corners, const Plane& plane, Vec3 s,
                            Vec3 t) {
  LitMap::Face made{.plane = plane, .texture = texture, .s = {s}, .t = {t}};
  made.first_corner = map->corners.size();
  made.corner_count = corners.size();
  map->corners.insert(map->corners.end(), corners.begin(), corners.end());
  const auto measure = [&](LitMap::TextureAxis& axis) {
    const auto texel_at = [&](Vec3 corner) { return axis.texel_at(corner); };
    const auto [least, most] = std::ranges::minmax(corners, {}, texel_at);
    if (!(texel_at(most) - texel_at(least) <= 2048 && std::abs(texel_at(least)) < 1e8)) return false;
    axis.first_texel = 16 * truncated(std::floor(texel_at(least) / 16));
    axis.samples = truncated(std::ceil(texel_at(most) / 16)) - axis.first_texel / 16 + 1;
    return true;
  };
  if (map->textures[texture].finish <= LitMap::Finish::Fence && measure(made.s) && measure(made.t)) {
    made.styles[0] = 0;
  } else {
    made.s.samples = made.t.samples = 0;
  }
  map->leaf_faces.push_back(map->faces.size());
  map->nodes[0].faces.count = map->leaves[1].faces.count = map->leaf_faces.size();
  return map->faces.emplace_back(made);
}

LitMap::Face& LitRoom::wall(std::uint32_t texture, float depth, float half_side) {
  const float h = half_side;
  return face(texture, {{depth, h, h}, {depth, -h, h}, {depth, -h, -h}, {depth, h, -h}}, {{-1, 0, 0}, -depth},
              {0, -1, 0}, {0, 0, -1});
}

scene::PartInstance& LitRoom::detach() {
  const std::uint32_t last = map->faces.size() - 1;
  map->leaf_faces.pop_back();
  map->nodes[0].faces.count = map->leaves[1].faces.count = map->leaf_faces.size();
  map->parts.push_back({.bounds = map->parts[0].bounds, .faces = {last, 1}});
  return world.parts.emplace_back(scene::PartInstance{map, static_cast<std::uint32_t>(map->parts.size() - 1)});
}

scene::MeshInstance& LitRoom::mesh(const Texels& skin, float depth, bool is_holey) {
  auto made = std::make_shared<formats::Mesh>(formats::Mesh{.radius = 64,
                                                            .is_holey = is_holey,
                                                            .skin_width = 16,
                                                            .skin_height = 16,
                                                            .skin_pictures = {keep(skin, 16, 16, 0)},
                                                            .corners = {{0, 0, 0}, {1, 16, 0}, {2, 16, 16}, {3, 0, 16}},
                                                            .triangles = {{0, 1, 2}, {0, 2, 3}}});
  // In the second pose, the right side's normals point at the light.
  const auto normals = formats::Mesh::normals();
  const auto lit = static_cast<std::uint8_t>(std::ranges::max_element(normals, {}, &Vec3::x) - normals.begin());
  for (const Bytes& vertices : {Bytes{0, 48, 16, 255, 0, 32, 16, 255, 0, 32, 0, 255, 0, 48, 0, 255},
                                Bytes{0, 16, 16, 255, 0, 0, 16, lit, 0, 0, 0, lit, 0, 16, 0, 255}})
    made->poses.push_back({all_axes(1), {0, -40, -8}, kept_.emplace_back(vertices)});
  return world.meshes.emplace_back(
      scene::MeshInstance{.mesh = made, .placement = {{depth, 0, 0}}, .light = all_axes(neutral_sample)});
}

scene::SpriteInstance& LitRoom::sprite(const Texels& texels, float depth) {
  const auto made = std::make_shared<formats::Sprite>();
  made->pictures = {{-8, 8, 16, 16, keep(texels, 16, 16, 0)}};
  return world.sprites.emplace_back(scene::SpriteInstance{made, 0, {depth, 0, 0}, {0, -1, 0}, {0, 0, 1}});
}

scene::Frame LitRoom::frame(const scene::Viewport& size) const {
  scene::LightmapWorld seen = world;
  const float half_width = static_cast<float>(size.width) / 2;
  seen.lens = {half_width, half_width, half_width, static_cast<float>(size.height) / 2};
  return {.passes = {seen}, .palette = &world.colouring->palette};
}

}  // namespace mesquite::test
