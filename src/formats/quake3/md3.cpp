#include "formats/quake3/md3.hpp"

#include <string_view>

#include <fmt/core.h>

#include "base/byte_reader.hpp"
#include "base/text.hpp"

namespace mesquite::formats::quake3 {
namespace {

constexpr std::string_view model_remedy = "Export the model again.";
constexpr std::size_t model_name_size = 64;

Vec3 read_point(ByteReader& in) { return {in.f32(), in.f32(), in.f32()}; }

std::size_t read_count(ByteReader& in, std::size_t most, std::string_view of_what) {
  const std::size_t count = in.u32();
  if (count > most) in.fail(fmt::format("it has {} {}, but the most is {}", count, of_what, most));
  return count;
}

template <class Read>
auto read_table(ByteReader& in, std::size_t start, std::size_t count, std::size_t entry_size, const Read& read) {
  std::vector<decltype(read())> table;
  if (count == 0) return table;
  in.seek(start);
  in.expect_entries(count, entry_size);
  table.reserve(count);
  for (std::size_t entry = 0; entry < count; ++entry) table.push_back(read());
  return table;
}

// A surface's tables lie within it, so that a small file cannot have the same bytes read over and over.
ByteSpan take_surface(ByteReader& in) {
  constexpr std::size_t size_field = 104;
  const std::size_t start = in.position();
  in.skip(size_field);
  const std::size_t size = in.u32();
  in.seek(start);
  return in.take(size);
}

Md3::Surface read_surface(ByteReader in, std::size_t frame_count) {
  Md3::Surface surface;
  in.skip(4);
  surface.name = to_lower(in.padded_text(model_name_size));
  if (const std::size_t size = surface.name.size(); size > 2 && surface.name[size - 2] == '_')
    surface.name.resize(size - 2);
  in.skip(8);
  const std::size_t shader_count = read_count(in, Md3::max_shaders, "shaders");
  const std::size_t vertex_count = read_count(in, Md3::max_vertices, "vertices");
  const std::size_t triangle_count = read_count(in, 2 * Md3::max_vertices, "triangles");
  const std::array<std::size_t, 4> starts{in.u32(), in.u32(), in.u32(), in.u32()};

  surface.indices = read_table(in, starts[0], 3 * triangle_count, 4, [&] {
    const std::uint32_t index = in.u32();
    if (index >= vertex_count) in.fail(fmt::format("a triangle has vertex {}, of {}", index, vertex_count));
    return index;
  });
  surface.shaders = read_table(in, starts[1], shader_count, model_name_size + 4, [&] {
    std::string name(in.padded_text(model_name_size));
    in.skip(4);
    return name;
  });
  surface.texture = read_table(in, starts[2], vertex_count, 8, [&] { return std::array{in.f32(), in.f32()}; });
  surface.points = read_table(in, starts[3], vertex_count * frame_count, 8,
                              [&] { return Md3::Point{{in.i16(), in.i16(), in.i16()}, in.u8(), in.u8()}; });
  return surface;
}

}  // namespace

Md3 read_md3(const File& file) {
  ByteReader in(file.bytes, file.name, model_remedy);
  if (as_text(in.take(4)) != "IDP3") in.fail("it is not an MD3 model");
  if (const int version = in.i32(); version != 15) in.fail(fmt::format("its version is {}, not 15", version));
  in.skip(model_name_size + 4);
  const std::size_t frame_count = read_count(in, Md3::max_frames, "frames");
  const std::size_t tag_count = read_count(in, Md3::max_tags, "tags");
  const std::size_t surface_count = read_count(in, Md3::max_surfaces, "surfaces");
  if (frame_count == 0) in.fail("it has no frames");
  in.skip(4);
  const std::array<std::size_t, 3> starts{in.u32(), in.u32(), in.u32()};

  Md3 model;
  model.frames = read_table(in, starts[0], frame_count, 56, [&] {
    const Md3::Frame frame{{read_point(in), read_point(in)}, read_point(in), in.f32()};
    in.skip(16);
    return frame;
  });
  model.tags = read_table(in, starts[1], frame_count * tag_count, model_name_size + 48, [&] {
    const std::string_view name = in.padded_text(model_name_size);
    if (model.tag_names.size() < tag_count) model.tag_names.emplace_back(name);
    return Md3::Tag{read_point(in), {read_point(in), read_point(in), read_point(in)}};
  });
  if (surface_count > 0) in.seek(starts[2]);
  for (std::size_t number = 0; number < surface_count; ++number) {
    const ByteReader surface(take_surface(in), fmt::format("{}: surface {}", file.name, number), model_remedy);
    model.surfaces.push_back(read_surface(surface, frame_count));
  }
  return model;
}

}  // namespace mesquite::formats::quake3
