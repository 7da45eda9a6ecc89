#include "study/files/export/models.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/error.hpp"
#include "catalog/names.hpp"
#include "formats/quake/models.hpp"
#include "formats/quake2/models.hpp"
#include "formats/quake3/skin.hpp"
#include "scene/shaded/lighting.hpp"
#include "study/files/pictures.hpp"

namespace mesquite::study {
namespace {

using formats::quake3::Md3;

Model model_of_mesh(const Entry& entry, const formats::Mesh& mesh) {
  check_model_size(entry, mesh.corners.size(), mesh.poses.size());
  Model::Surface surface;
  surface.poses.resize(mesh.poses.size());
  for (const auto& [vertex, s, t] : mesh.corners) {
    surface.places_on_picture.push_back(
        {s / static_cast<float>(mesh.skin_width), t / static_cast<float>(mesh.skin_height)});
    for (std::size_t pose = 0; pose < mesh.poses.size(); ++pose) {
      surface.poses[pose].positions.push_back(mesh.position(pose, vertex));
      surface.poses[pose].normals.push_back(mesh.normal(pose, vertex));
    }
  }
  for (const auto& triangle : mesh.triangles) std::ranges::copy(triangle, std::back_inserter(surface.indices));
  Model model{.has_skins = true, .pose_names = pose_names(mesh)};
  model.parts.emplace_back(Model::Part{.name = catalog::stem_of(entry.name())}).surfaces.push_back(std::move(surface));
  model.clips = clips_of(model.pose_names);
  return model;
}

Model read_mdl(const Entry& entry, Materials& materials) {
  const formats::Mesh mesh = formats::quake::read_mesh(entry.read());
  Model model = model_of_mesh(entry, mesh);
  const auto clear = mesh.is_holey ? std::optional<std::uint8_t>(255) : std::nullopt;
  for (const ByteSpan skin : mesh.skin_pictures) {
    Bytes png = encode_png(indexed_bitmap(skin, mesh.skin_width, mesh.skin_height, Family::Quake, clear), entry,
                           materials.surroundings());
    model.materials.push_back({.name = fmt::format("skin-{}", model.materials.size()),
                               .picture = std::make_shared<const Bytes>(std::move(png)),
                               .alpha = mesh.is_holey ? Model::Material::Alpha::Mask : Model::Material::Alpha::Opaque});
  }
  return model;
}

// A player's model names none. They are the pictures in its folder, but for their icons and the weapon's.
std::vector<Model::Material> skins_beside(const Entry& model, Materials& materials) {
  const bool is_weapon = catalog::stem_of(model.name()) == "weapon";
  std::vector<Model::Material> skins;
  for (const Entry& file : materials.surroundings().files_beside(model)) {
    const std::string stem = catalog::stem_of(file.name());
    if (catalog::extension_of(file.name()) != ".pcx" || stem.ends_with("_i") || (stem == "weapon") != is_weapon)
      continue;
    if (std::ssize(skins) < formats::quake2::max_skins) skins.push_back(materials.of_picture(stem, file));
  }
  return skins;
}

Model read_md2(const Entry& entry, Materials& materials) {
  const formats::quake2::Md2 md2 = formats::quake2::read_md2(entry.read());
  Model model = model_of_mesh(entry, md2.mesh);
  for (const std::string_view skin : md2.skins) {
    // A model that has been moved keeps its skins beside it.
    std::optional<Entry> picture = materials.surroundings().find(entry, Family::Quake2, skin);
    if (!picture) picture = materials.surroundings().find(entry, Family::Quake2, catalog::name_of(skin));
    model.materials.push_back(materials.of_picture(std::string(skin), picture));
  }
  if (model.materials.empty()) model.materials = skins_beside(entry, materials);
  if (model.materials.empty()) model.materials.push_back({.name = "skin"});
  return model;
}

// A player's is dressed by the skin file beside it: head_default.skin for head.md3, and for head_1.md3 too.
std::vector<std::string> shaders_of(const Entry& entry, const Md3& md3, Surroundings& surroundings) {
  std::string stem = catalog::stem_of(entry.name());
  if (stem.ends_with("_1") || stem.ends_with("_2")) stem.resize(stem.size() - 2);
  std::vector<formats::quake3::SkinEntry> skin;
  if (const std::optional<Entry> file = surroundings.find(entry, Family::Quake3, stem + "_default.skin"))
    skin = formats::quake3::read_skin(file->read());
  std::vector<std::string> shaders;
  for (const Md3::Surface& surface : md3.surfaces) {
    const auto dressed = std::ranges::find(skin, surface.name, &formats::quake3::SkinEntry::surface);
    const std::string& own = surface.shaders.empty() ? surface.name : surface.shaders.front();
    shaders.push_back(dressed != skin.end() ? dressed->shader : own);
  }
  return shaders;
}

Model::Surface surface_of(const Md3::Surface& from, std::size_t frames, std::size_t material) {
  Model::Surface surface{material, std::vector<Model::Pose>(frames), from.texture, from.indices};
  for (std::size_t frame = 0; frame < frames; ++frame) {
    for (const auto& [steps, tilt, bearing] : from.pose(frame)) {
      const Vec3 position{static_cast<float>(steps[0]), static_cast<float>(steps[1]), static_cast<float>(steps[2])};
      surface.poses[frame].positions.push_back(position * Md3::units_per_step);
      surface.poses[frame].normals.push_back(scene::shaded::Directions::table().at(tilt, bearing));
    }
  }
  return surface;
}

// Its animations are listed elsewhere, in a form that each mod decides, so all its frames are one clip.
Model read_md3(const Entry& entry, Materials& materials) {
  const Md3 md3 = formats::quake3::read_md3(entry.read());
  const std::size_t frames = md3.frames.size();
  Model model{.materials = materials.of_shaders(entry, shaders_of(entry, md3, materials.surroundings())),
              .clips = {{"frames", 0, frames}},
              .poses_per_second = 15};
  for (std::size_t frame = 0; frame < frames; ++frame) model.pose_names.push_back(fmt::format("frame{}", frame));
  for (std::size_t vertices = 0; const Md3::Surface& surface : md3.surfaces) {
    check_model_size(entry, vertices += surface.texture.size(), frames);
    Model::Surface converted = surface_of(surface, frames, model.parts.size());
    model.parts.emplace_back(Model::Part{.name = surface.name}).surfaces.push_back(std::move(converted));
  }
  for (const std::string& name : md3.tag_names) model.tags.push_back({.name = name});
  for (std::size_t i = 0; i < md3.tags.size(); ++i) model.tags[i % model.tags.size()].poses.push_back(md3.tags[i]);
  return model;
}

}  // namespace

Model read_model(const Entry& entry, Materials& materials) {
  if (entry.format() == Format::Mdl) return read_mdl(entry, materials);
  return entry.format() == Format::Md2 ? read_md2(entry, materials) : read_md3(entry, materials);
}

void check_model_size(const Entry& entry, std::size_t vertices, std::size_t poses) {
  if (poses <= max_exported_poses && vertices * poses <= max_exported_vertices) return;
  throw DataError(entry.where(),
                  fmt::format("it is past the limits for glTF: {} poses, and {} vertices in all of them together",
                              max_exported_poses, max_exported_vertices),
                  "Extract it with --raw.");
}

}  // namespace mesquite::study
