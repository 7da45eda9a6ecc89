#include "support/quake3_art.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "base/byte_writer.hpp"

namespace mesquite::test {
namespace {

using formats::quake3::MapSurface;

// To the left and up, clockwise from the top left.
constexpr std::array<std::array<int, 2>, 4> square{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
constexpr std::array<std::uint32_t, 6> square_indices{0, 1, 2, 0, 2, 3};

void write_name(ByteWriter& out, std::string_view name, std::size_t size) {
  out.append(bytes_of(name)).append(Bytes(size - name.size()));
}

void write_point(ByteWriter& out, Vec3 point) { out.f32(point.x).f32(point.y).f32(point.z); }

std::array<float, 2> texture_at(const std::array<int, 2>& corner) {
  return {corner[0] > 0 ? 0.0F : 1.0F, corner[1] > 0 ? 0.0F : 1.0F};
}

void write_surface(ByteWriter& out, std::string_view shader) {
  out.append(bytes_of("IDP3"));
  write_name(out, "Body_1", 64);
  for (const int field : {0, 2, 1, 4, 2, 108, 132, 200, 232, 296}) out.u32(field);
  for (const std::uint32_t index : square_indices) out.u32(index);
  write_name(out, shader, 68);
  for (const auto& corner : square) out.f32(texture_at(corner)[0]).f32(texture_at(corner)[1]);
  for (const int shift : {0, 32}) {
    for (const auto& [left, up] : square) out.u16(0).u16((16 * left + shift) * 64).u16(16 * up * 64).u8(64).u8(128);
  }
}

}  // namespace

void add_file(vfs::FileTree& files, const std::string& path, ByteSpan bytes) {
  files.add(path, [file = File::holding(path, {bytes.begin(), bytes.end()})] { return file; });
}

Bytes tga_file(int width, int height, const std::function<Texel(int x, int y)>& paint) {
  ByteWriter out;
  out.u16(0).u8(2).append(Bytes(9)).u16(width).u16(height).u8(32).u8(8);
  for (int y = height - 1; y >= 0; --y) {
    for (int x = 0; x < width; ++x) {
      const Texel texel = paint(x, y);
      out.u8(texel[2]).u8(texel[1]).u8(texel[0]).u8(texel[3]);
    }
  }
  return out.release();
}

Bytes plain_tga(Texel colour) {
  return tga_file(4, 4, [&](int /*x*/, int /*y*/) { return colour; });
}

Bytes square_md3(std::string_view shader) {
  ByteWriter out;
  out.append(bytes_of("IDP3")).u32(15);
  write_name(out, "square", 64);
  for (const int field : {0, 2, 1, 1, 0, 108, 220, 444, 740}) out.u32(field);
  for (const float shift : {0.0F, 32.0F}) {
    for (const Vec3 point : {Vec3{0, shift - 16, -16}, Vec3{0, shift + 16, 16}, Vec3{}}) write_point(out, point);
    write_name(out.f32(64), "frame", 16);
  }
  for (const float shift : {0.0F, 32.0F}) {
    write_name(out, "tag_hand", 64);
    for (const Vec3 point : {Vec3{0, shift, 0}, Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}) write_point(out, point);
  }
  write_surface(out, shader);
  return out.release();
}

std::shared_ptr<formats::quake3::Map> panel_map(const std::vector<Panel>& panels) {
  constexpr std::size_t side = formats::quake3::lightmap_side;
  constexpr Box all{all_axes(-1024), all_axes(1024)};
  const auto count = static_cast<std::uint32_t>(panels.size());
  auto map = std::make_shared<formats::quake3::Map>();
  map->file = File::holding("panels.bsp", Bytes(3 * side * side, 16));
  map->lightmaps = map->file.bytes;
  map->entities = R"({ "classname" "worldspawn" })";
  map->planes = {{{-1, 0, 0}, 0},   {{-1, 0, 0}, -64},  {{1, 0, 0}, 1024}, {{0, -1, 0}, 1024},
                 {{0, 1, 0}, 1024}, {{0, 0, -1}, 1024}, {{0, 0, 1}, 1024}};
  map->nodes = {{0, {-1, -2}, all}};
  map->leaves = {{0, 0, all, {0, count}}, {1, 1, all, {0, count}}};
  map->models = {{all, {0, count}}};
  map->brushes = {{{0, 6}}};
  map->brush_sides = {{1}, {2}, {3}, {4}, {5}, {6}};
  if (std::ranges::any_of(panels, &Panel::is_in_fog)) map->fogs = {{"fog", 0, 0}};
  map->indices.assign(square_indices.begin(), square_indices.end());
  for (std::uint32_t number = 0; number < count; ++number) {
    const Panel& panel = panels[number];
    map->shaders.push_back({panel.shader});
    map->leaf_surfaces.push_back(number);
    map->surfaces.push_back(
        {MapSurface::Kind::Planar, number, panel.is_in_fog ? 0 : -1, 0, {4 * number, 4}, {0, 6}, {-1, 0, 0}});
    for (const auto& corner : square) {
      const Vec3 way{0, static_cast<float>(corner[0]), static_cast<float>(corner[1])};
      map->vertices.push_back(
          {panel.middle + way * panel.half_side, texture_at(corner), {0.5F, 0.5F}, {-1, 0, 0}, {32, 32, 32, 255}});
    }
  }
  return map;
}

}  // namespace mesquite::test
