// The faces of the Quakes' maps as a model.
#include <map>
#include <utility>

#include <fmt/core.h>

#include "base/tolerance.hpp"
#include "formats/quake/bsp.hpp"
#include "formats/quake2/bsp.hpp"
#include "formats/quake2/pictures.hpp"
#include "formats/quake3/bsp.hpp"
#include "scene/shaded/patches.hpp"
#include "study/files/export/models.hpp"
#include "study/files/pictures.hpp"

namespace mesquite::study {
namespace {

using formats::LitMap;

// Gathers a map's triangles by part and by material.
class MapBuilder {
 public:
  explicit MapBuilder(const Entry& map) : map_(map) {}

  // Named as entities know it.
  void begin_part() {
    model_.parts.push_back({.name = model_.parts.empty() ? "world" : fmt::format("*{}", model_.parts.size())});
    surfaces_.clear();
  }

  // `key` stands for its material.
  void add(std::size_t key, const scene::shaded::Triangles& triangles) {
    check_model_size(map_, size_ += triangles.vertices.size() + triangles.indices.size() / 3);
    const auto [material, is_new_material] = materials_.try_emplace(key, keys_.size());
    if (is_new_material) keys_.push_back(key);
    std::vector<Model::Surface>& surfaces = model_.parts.back().surfaces;
    const auto [place, is_new_surface] = surfaces_.try_emplace(key, surfaces.size());
    if (is_new_surface) surfaces.push_back({.material = material->second});

    Model::Surface& surface = surfaces[place->second];
    const std::size_t first = surface.places_on_picture.size();
    for (const std::uint32_t index : triangles.indices) surface.indices.push_back(first + index);
    for (const scene::shaded::Vertex& vertex : triangles.vertices) {
      surface.poses[0].positions.push_back(vertex.position);
      surface.poses[0].normals.push_back(vertex.normal);
      surface.places_on_picture.push_back(vertex.texture);
    }
  }

  // Those that were used, in the order that the model's materials must have.
  const std::vector<std::size_t>& keys() const { return keys_; }

  Model finish(std::vector<Model::Material> materials) {
    model_.materials = std::move(materials);
    return std::move(model_);
  }

 private:
  const Entry& map_;
  Model model_;
  std::size_t size_ = 0;
  std::vector<std::size_t> keys_;
  std::map<std::size_t, std::size_t> materials_;
  std::map<std::size_t, std::size_t> surfaces_;
};

scene::shaded::Triangles fan_of(const LitMap& map, const LitMap::Face& face) {
  const LitMap::Texture& texture = map.textures[face.texture];
  scene::shaded::Triangles fan;
  for (const Vec3 corner : map.corners_of(face)) {
    fan.vertices.push_back({corner,
                            face.plane.normal,
                            {face.s.texel_at(corner) / static_cast<float>(texture.width),
                             face.t.texel_at(corner) / static_cast<float>(texture.height)}});
  }
  for (std::uint32_t corner = 2; corner < face.corner_count; ++corner)
    fan.indices.insert(fan.indices.end(), {0, corner - 1, corner});
  return fan;
}

Model model_of_lit_map(const Entry& entry, const LitMap& map, const auto& material_of) {
  // Quake II has a texture for each way that a picture is laid.
  std::map<std::pair<std::string_view, float>, std::size_t> first_alike;
  MapBuilder builder(entry);
  for (const LitMap::Part& part : map.parts) {
    builder.begin_part();
    for (const LitMap::Face& face : std::span(map.faces).subspan(part.faces.first, part.faces.count)) {
      if (face.corner_count < 3) continue;
      const LitMap::Texture& texture = map.textures[face.texture];
      builder.add(first_alike.try_emplace({texture.name, texture.opacity}, face.texture).first->second,
                  fan_of(map, face));
    }
  }
  std::vector<Model::Material> materials;
  for (const std::size_t key : builder.keys()) {
    const LitMap::Texture& texture = map.textures[key];
    Model::Material& material = materials.emplace_back(material_of(texture));
    material.opacity = texture.opacity;
    if (texture.finish == LitMap::Finish::Fence) material.alpha = Model::Material::Alpha::Mask;
    if (texture.opacity < 1) material.alpha = Model::Material::Alpha::Blend;
  }
  return builder.finish(std::move(materials));
}

Model read_quake_map(const Entry& entry, Materials& materials) {
  const formats::quake::Bsp bsp = formats::quake::read_bsp(entry.read(), std::nullopt, ignore_warning);
  return model_of_lit_map(entry, bsp.map, [&](const LitMap::Texture& texture) {
    Bytes png = encode_png(bitmap_of(texture, Family::Quake), entry, materials.surroundings());
    return Model::Material{texture.name, std::make_shared<const Bytes>(std::move(png))};
  });
}

Model read_quake2_map(const Entry& entry, Materials& materials) {
  const auto find = [&](const std::string& name) {
    return materials.surroundings().find(entry, Family::Quake2, "textures/" + name + ".wal");
  };
  const LitMap map =
      formats::quake2::with_pictures(formats::quake2::read_bsp(entry.read()).map, [&](const std::string& name) {
        return or_warning(ignore_warning, [&] {
          const std::optional<Entry> wal = find(name);
          return wal ? std::optional(formats::quake2::read_wal(wal->read())) : std::nullopt;
        });
      });
  return model_of_lit_map(entry, map, [&](const LitMap::Texture& texture) {
    return materials.of_picture(texture.name, find(texture.name));
  });
}

Model read_quake3_map(const Entry& entry, Materials& materials) {
  using formats::quake3::MapSurface;
  constexpr float curve_error = 4;  // The game's own default.
  const formats::quake3::Map map = formats::quake3::read_map(entry.read());
  const scene::shaded::PatchCutter cutter(map, curve_error);
  MapBuilder builder(entry);
  for (const formats::quake3::MapModel& part : map.models) {
    builder.begin_part();
    for (std::size_t number = part.surfaces.first; number < part.surfaces.first + part.surfaces.count; ++number) {
      const MapSurface& surface = map.surfaces[number];
      scene::shaded::Triangles triangles;
      if (surface.kind == MapSurface::Kind::Patch) {
        check_model_size(entry, cutter.vertex_count(number));
        cutter.cut(number, triangles);
      } else if (surface.kind != MapSurface::Kind::Flare) {
        for (const auto& vertex : surface.vertices.of(map.vertices))
          triangles.vertices.push_back({vertex.position, vertex.normal, vertex.texture});
        const auto indices = surface.indices.of(map.indices);
        triangles.indices.assign(indices.begin(), indices.end() - static_cast<std::ptrdiff_t>(indices.size() % 3));
      }
      if (!triangles.indices.empty()) builder.add(surface.shader, triangles);
    }
  }
  std::vector<std::string> shaders;
  for (const std::size_t key : builder.keys()) shaders.push_back(map.shaders[key].name);
  return builder.finish(materials.of_shaders(entry, shaders));
}

}  // namespace

Model read_brush_map(const Entry& entry, Materials& materials) {
  if (entry.format() == Format::QuakeMap) return read_quake_map(entry, materials);
  return entry.format() == Format::Quake2Map ? read_quake2_map(entry, materials) : read_quake3_map(entry, materials);
}

}  // namespace mesquite::study
