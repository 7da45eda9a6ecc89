// The models and sprites of the Quakes.
#include <array>

#include <fmt/format.h>

#include "formats/quake/models.hpp"
#include "formats/quake2/models.hpp"
#include "formats/quake3/md3.hpp"
#include "study/files/poses.hpp"
#include "study/files/reports/describers.hpp"

namespace mesquite::study {
namespace {

void describe_mesh(const formats::Mesh& mesh, std::size_t skins, Description& report) {
  report.add("vertices", mesh.poses.front().vertices.size() / formats::Mesh::vertex_size);
  report.add("triangles", mesh.triangles.size());
  report.add("frames", mesh.poses.size());
  report.add("skins", skins);
  report.add("skin_width", mesh.skin_width);
  report.add("skin_height", mesh.skin_height);
  Description::Table& table = report.add_table("animations", {"name", "first", "frames"});
  for (const auto& [name, first, count] : clips_of(pose_names(mesh))) table.add({name, first, count});
}

void describe_md2(const File& file, Description& report) {
  const formats::quake2::Md2 model = formats::quake2::read_md2(file);
  describe_mesh(model.mesh, model.skins.size(), report);
  Description::Table& table = report.add_table("skin_files", {"number", "name"});
  for (const std::string_view skin : model.skins) table.add({table.rows.size(), skin});
}

void describe_md3(const File& file, Description& report) {
  const formats::quake3::Md3 model = formats::quake3::read_md3(file);
  report.add("frames", model.frames.size());
  Description::Table& surfaces = report.add_table("surfaces", {"name", "vertices", "triangles", "shaders"});
  for (const formats::quake3::Md3::Surface& surface : model.surfaces) {
    surfaces.add({surface.name, surface.texture.size(), surface.indices.size() / 3,
                  fmt::to_string(fmt::join(surface.shaders, " "))});
  }
  Description::Table& tags = report.add_table("tags", {"name", "x", "y", "z"});
  for (const std::string& name : model.tag_names) {
    const Vec3 origin = model.tags[tags.rows.size()].origin;
    tags.add({name, origin.x, origin.y, origin.z});
  }
}

void describe_sprite(const File& file, Description& report) {
  constexpr std::array facings{"screen-upright", "eye-upright", "screen", "fixed", "screen-rolled"};
  const formats::Sprite sprite = formats::quake::read_sprite(file);
  report.add("facing", facings[static_cast<std::size_t>(sprite.facing)]);
  Description::Table& table = report.add_table("frames", {"number", "width", "height", "left", "top"});
  for (const auto& picture : sprite.pictures)
    table.add({table.rows.size(), picture.width, picture.height, picture.left, picture.top});
}

void describe_sp2(const File& file, Description& report) {
  Description::Table& table =
      report.add_table("frames", {"number", "width", "height", "origin_x", "origin_y", "picture"});
  for (const auto& [width, height, x, y, picture] : formats::quake2::read_sp2(file))
    table.add({table.rows.size(), width, height, x, y, picture});
}

}  // namespace

void describe_model(const Entry& entry, Description& report) {
  switch (entry.format()) {
    case Format::Mdl: {
      const formats::Mesh mesh = formats::quake::read_mesh(entry.read());
      describe_mesh(mesh, mesh.skin_pictures.size(), report);
      return report.add("flags", mesh.flags);
    }
    case Format::Md2: return describe_md2(entry.read(), report);
    case Format::Md3: return describe_md3(entry.read(), report);
    case Format::Spr: return describe_sprite(entry.read(), report);
    case Format::Sp2: return describe_sp2(entry.read(), report);
    default: return;
  }
}

}  // namespace mesquite::study
