#include "formats/quake2/models.hpp"

#include <map>
#include <utility>

#include "formats/quake/checked_reader.hpp"
#include "formats/quake/models.hpp"

namespace mesquite::formats::quake2 {
namespace {

using quake::CheckedReader;

constexpr std::string_view model_remedy = "Export the model again, or get a fresh copy.";
constexpr std::size_t path_size = 64;
constexpr int max_frames = 65536;

// A triangle names its vertices and its places on the skin apart. Each pair that is used becomes a corner.
void read_triangles(CheckedReader& in, int count, int vertex_count, std::span<const Mesh::Corner> places, Mesh& mesh) {
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> numbers;
  while (std::ssize(mesh.triangles) < count) {
    std::array<std::uint32_t, 3>& triangle = mesh.triangles.emplace_back();
    for (std::uint32_t& vertex : triangle) vertex = in.index(in.u16(), vertex_count, "vertex");
    for (std::uint32_t& corner : triangle) {
      const std::uint32_t place = in.index(in.u16(), places.size(), "place on the skin");
      const auto [entry, is_new] = numbers.try_emplace({corner, place}, mesh.corners.size());
      if (is_new) mesh.corners.push_back({corner, places[place].s, places[place].t});
      corner = entry->second;
    }
  }
}

}  // namespace

bool has_mesh_signature(ByteSpan bytes) { return as_text(bytes).starts_with("IDP2"); }
bool has_sprite_signature(ByteSpan bytes) { return as_text(bytes).starts_with("IDS2"); }

Md2 read_md2(const File& file) {
  constexpr std::size_t frame_name_size = 16;
  CheckedReader in(file.bytes, file.name, model_remedy);
  if (!has_mesh_signature(in.take(4))) in.fail("it is not a Quake II model");
  in.between(8, 8, "version");
  Md2 model{{.file = file}};
  Mesh& mesh = model.mesh;
  mesh.skin_width = in.between(1, quake::max_skin_side, "skin's width");
  mesh.skin_height = in.between(1, quake::max_skin_side, "skin's height");
  const std::size_t frame_size = in.between(40, 1 << 20, "frames' size");
  const int skin_count = in.between(0, max_skins, "number of skins");
  const int vertex_count = in.between(1, quake::max_mesh_vertices, "number of vertices");
  const int place_count = in.between(0, 65536, "number of places on the skin");
  const int triangle_count = in.between(0, quake::max_mesh_triangles, "number of triangles");
  in.skip(4);
  const int frame_count = in.between(1, max_frames, "number of frames");
  const auto [skins, places, triangles, frames] = std::array<std::size_t, 4>{in.u32(), in.u32(), in.u32(), in.u32()};

  in.seek(skins);
  while (std::ssize(model.skins) < skin_count) model.skins.push_back(in.padded_text(path_size));
  in.seek(places);
  std::vector<Mesh::Corner> on_skin;
  while (std::ssize(on_skin) < place_count)
    on_skin.push_back({0, static_cast<float>(in.i16()) + 0.5F, static_cast<float>(in.i16()) + 0.5F});
  in.seek(triangles);
  read_triangles(in, triangle_count, vertex_count, on_skin, mesh);
  while (std::ssize(mesh.poses) < frame_count) {
    in.seek(frames + mesh.poses.size() * frame_size);
    Mesh::Pose& pose = mesh.poses.emplace_back(Mesh::Pose{in.point(), in.point()});
    in.skip(frame_name_size);
    pose.vertices = in.take(vertex_count * Mesh::vertex_size);
    mesh.radius = std::max(mesh.radius, pose.reach());
  }
  return model;
}

std::vector<SpriteFrame> read_sp2(const File& file) {
  constexpr int most = quake::max_skin_side;
  CheckedReader in(file.bytes, file.name, model_remedy);
  if (!has_sprite_signature(in.take(4))) in.fail("it is not a Quake II sprite");
  in.between(2, 2, "version");
  std::vector<SpriteFrame> frames(in.between(1, max_sprite_frames, "number of frames"));
  for (SpriteFrame& frame : frames) {
    frame = {in.between(1, most, "width"), in.between(1, most, "height"), in.between(-most, most, "origin"),
             in.between(-most, most, "origin"), in.padded_text(path_size)};
  }
  return frames;
}

}  // namespace mesquite::formats::quake2
