#include "formats/quake/models.hpp"

#include <utility>

#include "formats/quake/checked_reader.hpp"

namespace mesquite::formats::quake {
namespace {

constexpr std::string_view model_remedy = "Export the model again, or get a fresh copy.";
constexpr int max_loops = 65536;

// Skins, frames and sprites are all stored so: one, or a timed group. A group of poses has its bounds too.
template <class Item>
std::vector<Loop> read_loops(CheckedReader& in, int count, std::size_t group_header, std::vector<Item>& items,
                             const auto& read_item) {
  std::vector<Loop> loops;
  while (std::ssize(loops) < count) {
    Loop& loop = loops.emplace_back(Loop{.first = static_cast<std::uint32_t>(items.size())});
    int size = 1;
    if (in.u32() != 0) {
      size = in.between(1, max_loops, "group's length");
      in.skip(group_header);
      // Some editors write each one's own length, or zero, in place of a running total.
      for (float last = 0; std::ssize(loop.ends) < size; last = loop.ends.back()) {
        const float end = in.f32();
        loop.ends.push_back(end > last && end < 3600 ? end : last + (end > 0 && end < 3600 ? end : 0.1F));
      }
    }
    for (; size > 0; --size) items.push_back(read_item());
  }
  return loops;
}

// A vertex on the seam has a second place, on the half of the skin that shows the back.
void read_surface(CheckedReader& in, Mesh& mesh, int vertex_count, int triangle_count) {
  std::vector<std::uint32_t> back_corners;
  std::vector<Mesh::Corner> extra;
  for (std::uint32_t vertex = 0; std::cmp_less(vertex, vertex_count); ++vertex) {
    const bool is_on_seam = in.u32() != 0;
    const Mesh::Corner corner{vertex, static_cast<float>(in.i32()) + 0.5F, static_cast<float>(in.i32()) + 0.5F};
    mesh.corners.push_back(corner);
    back_corners.push_back(is_on_seam ? vertex_count + extra.size() : vertex);
    if (is_on_seam) extra.push_back({vertex, corner.s + static_cast<float>(mesh.skin_width >> 1), corner.t});
  }
  mesh.corners.insert(mesh.corners.end(), extra.begin(), extra.end());
  while (std::ssize(mesh.triangles) < triangle_count) {
    const bool is_front = in.u32() != 0;
    for (std::uint32_t& corner : mesh.triangles.emplace_back()) {
      corner = in.index(in.i32(), vertex_count, "vertex");
      if (!is_front) corner = back_corners[corner];
    }
  }
}

}  // namespace

bool has_mesh_signature(ByteSpan bytes) { return as_text(bytes).starts_with("IDPO"); }
bool has_sprite_signature(ByteSpan bytes) { return as_text(bytes).starts_with("IDSP"); }

Mesh read_mesh(const File& file) {
  constexpr std::uint32_t holey_flag = 1 << 14;
  constexpr std::size_t bounds_size = 8;
  constexpr std::size_t name_size = 16;
  CheckedReader in(file.bytes, file.name, model_remedy);
  if (!has_mesh_signature(in.take(4))) in.fail("it is not a Quake model");
  in.between(6, 6, "version");
  const Mesh::Pose sizing{.scale = in.point(), .offset = in.point()};
  Mesh mesh{.file = file, .radius = sizing.reach()};
  in.skip(16);
  const int skin_count = in.between(1, max_loops, "number of skins");
  mesh.skin_width = in.between(1, max_skin_side, "skin's width");
  mesh.skin_height = in.between(1, max_skin_side, "skin's height");
  const int vertex_count = in.between(1, max_mesh_vertices, "number of vertices");
  const int triangle_count = in.between(0, max_mesh_triangles, "number of triangles");
  const int frame_count = in.between(1, max_loops, "number of frames");
  mesh.keeps_own_time = in.u32() != 0;
  mesh.flags = in.u32();
  mesh.is_holey = (mesh.flags & holey_flag) != 0;
  in.skip(4);

  mesh.skins =
      read_loops(in, skin_count, 0, mesh.skin_pictures, [&] { return in.take(mesh.skin_width * mesh.skin_height); });
  read_surface(in, mesh, vertex_count, triangle_count);
  mesh.frames = read_loops(in, frame_count, bounds_size, mesh.poses, [&] {
    in.skip(bounds_size + name_size);
    return Mesh::Pose{sizing.scale, sizing.offset, in.take(vertex_count * Mesh::vertex_size)};
  });
  return mesh;
}

Sprite read_sprite(const File& file) {
  CheckedReader in(file.bytes, file.name, model_remedy);
  if (!has_sprite_signature(in.take(4))) in.fail("it is not a Quake sprite");
  in.between(1, 1, "version");
  Sprite sprite{.file = file, .facing = static_cast<Sprite::Facing>(in.between(0, 4, "way of facing"))};
  in.skip(4);
  sprite.width = in.between(0, max_skin_side, "width");
  sprite.height = in.between(0, max_skin_side, "height");
  const int frame_count = in.between(1, max_loops, "number of frames");
  in.skip(8);
  sprite.frames = read_loops(in, frame_count, 0, sprite.pictures, [&] {
    Sprite::Picture picture{in.i32(), in.i32(), in.between(1, max_skin_side, "width"),
                            in.between(1, max_skin_side, "height")};
    picture.texels = in.take(picture.width * picture.height);
    return picture;
  });
  return sprite;
}

}  // namespace mesquite::formats::quake
