#include "scene/shaded/material_store.hpp"

#include <optional>

#include <fmt/core.h>

#include "base/text.hpp"
#include "scene/shaded/sky.hpp"

namespace mesquite::scene::shaded {
namespace {

using Source = Stage::Source;
using Tint = Stage::Tint;

Image grid_image() {
  constexpr int side = 16;
  Image image{side, side, {}};
  for (int i = 0; i < side * side; ++i) {
    const bool is_edge = (i % side + 1) % side < 2 || (i / side + 1) % side < 2;
    image.pixels.insert(image.pixels.end(), 4, is_edge ? 255 : 32);
  }
  return image;
}

Shader shader_for_picture(std::string_view name, Lighting lighting, bool has_mipmaps) {
  Shader shader{.stages = {{.files = {std::string(name)}, .repeats = has_mipmaps}},
                .has_mipmaps = has_mipmaps,
                .may_shrink = has_mipmaps};
  Stage& picture = shader.stages[0];
  switch (lighting) {
    case Lighting::Lightmap:
      shader.stages.push_back({.source = Source::Lightmap,
                               .coordinates = Stage::Coordinates::Lightmap,
                               .blend = blends::filter,
                               .writes_depth = false});
      break;
    case Lighting::Vertices: picture.colour = Tint::Vertex; break;
    case Lighting::Entity: picture.colour = Tint::Light; break;
    case Lighting::None:
      picture.colour = picture.alpha = Tint::Vertex;
      picture.blend = blends::cover;
      picture.writes_depth = false;
      shader.layer = layers::blended;
      break;
  }
  return shader;
}

std::string shader_key(std::string_view name) { return key_of(formats::quake3::without_extension(name)); }

}  // namespace

MaterialStore::MaterialStore(const vfs::FileTree& files, std::span<const std::string> scripts, const Settings& settings,
                             Diagnostics warn)
    : settings_(settings), warn_(std::move(warn)), textures_(files, settings, warn_), videos_(files, warn_) {
  add_plain({}, &textures_.add(grid_image(), {}));
  read_scripts(files, scripts);
}

void MaterialStore::read_scripts(const vfs::FileTree& files, std::span<const std::string> scripts) {
  std::size_t bytes = 0;
  for (const std::string& path : scripts) {
    try {
      std::optional<File> file = files.find(path);
      if (!file) continue;
      bytes += file->bytes.size();
      if (bytes > max_script_bytes) return warn_(file->name + ": there are over 64 MB of shaders. Remove some mods.");
      script_files_.push_back(std::move(*file));
    } catch (const DataError& error) {
      warn_(error.what());
      continue;
    }
    // Within a file, the first counts.
    const std::size_t number = script_files_.size() - 1;
    for (const auto& [name, body] : formats::quake3::split_shader_script(script_files_.back(), warn_)) {
      const auto [entry, is_new] = scripts_.try_emplace(key_of(name), Script{number, body});
      if (entry->second.file != number) entry->second = {number, body};
    }
  }
}

const Material* MaterialStore::find(std::string_view name, Lighting lighting, bool has_mipmaps) {
  if (name.empty() || name.size() > max_name_size) return nullptr;
  const std::pair key(shader_key(name), lighting);
  if (const auto found = by_name_.find(key); found != by_name_.end()) return found->second;
  if (by_name_.size() >= max_materials) return nullptr;
  return by_name_[key] = make(name, key.first, lighting, has_mipmaps);
}

const Material& MaterialStore::find_or_placeholder(std::string_view name, Lighting lighting) {
  const Material* const found = find(name, lighting);
  return found != nullptr ? *found : placeholder();
}

const Material& MaterialStore::operator[](Handle handle) const {
  return materials_[static_cast<std::size_t>(handle) < materials_.size() ? handle : 0];
}

Material* MaterialStore::make(std::string_view name, const std::string& key, Lighting lighting, bool has_mipmaps) {
  Material material;
  std::string where = printable(name);
  if (const auto script = scripts_.find(key); script != scripts_.end()) {
    where = fmt::format("{}: {}", script_files_[script->second.file].name, where);
    bool has_warned = false;
    material.shader = formats::quake3::read_shader(script->second.body, [&](const std::string& warning) {
      if (!std::exchange(has_warned, true)) warn_(fmt::format("{}: {}", where, warning));
    });
    if (material.shader.stages.empty() && !material.shader.sky && !material.shader.is_fog) return nullptr;
  } else {
    material.shader = shader_for_picture(name, lighting, has_mipmaps);
    material.tests_depth = lighting != Lighting::None;
  }
  if (!settings_.has_detail_stages) std::erase_if(material.shader.stages, [](const Stage& s) { return s.is_detail; });
  if (const std::string missing = load_frames(material, lighting); !missing.empty()) {
    // Only a map's names are meant to exist. Modules try many, and models keep their editors' names under a skin.
    if (missing != name) {
      warn_(fmt::format("{}: there is no picture {}", where, printable(missing)));
    } else if (lighting == Lighting::Lightmap || lighting == Lighting::Vertices) {
      warn_(fmt::format("{}: there is no such shader or picture", where));
    }
    // The stages before it still show. One of OpenArena's players has no skin otherwise.
    material.frames.pop_back();
    material.shader.stages.resize(material.frames.size());
    if (material.frames.empty()) return nullptr;
  }
  if (material.shader.sky) add_sky_faces(material);
  return &add(std::move(material));
}

std::string MaterialStore::load_frames(Material& material, Lighting lighting) {
  Shader& shader = material.shader;
  for (Stage& stage : shader.stages) {
    std::vector<const Texture*>& frames = material.frames.emplace_back();
    if (stage.source == Source::Lightmap && lighting == Lighting::Lightmap) {
      frames.push_back(lightmaps_);
    } else if (stage.source == Source::Lightmap) {
      stage.source = Source::White;
      if (!settings_.has_lightmaps && lighting == Lighting::Vertices) stage.colour = Tint::Vertex;
    } else if (stage.source == Source::Video) {
      frames.push_back(&videos_.open(stage.files[0], textures_));
      material.has_video = true;
    } else if (stage.source == Source::Pictures) {
      for (const std::string& file : stage.files) {
        frames.push_back(textures_.find(file, {shader.has_mipmaps, shader.may_shrink, stage.repeats}));
        if (frames.back() == nullptr) return file;
      }
    }
  }
  return {};
}

// Each is the box's picture, if there is one, under the clouds.
void MaterialStore::add_sky_faces(Material& sky) {
  const std::string box = sky.shader.sky.value_or(Shader::Sky{}).box;
  const auto picture_of = [&](const SkyFace& face) {
    return box.empty() ? nullptr : textures_.find(fmt::format("{}_{}.tga", box, face.suffix), {.repeats = false});
  };
  const bool has_box = picture_of(sky_faces[0]) != nullptr;
  for (const SkyFace& side : sky_faces) {
    Material face{.shader = {.layer = layers::sky, .sides = Shader::Sides::Both}, .has_video = sky.has_video};
    if (has_box) {
      const Texture* const picture = picture_of(side);
      face.shader.stages.push_back({.coordinates = Stage::Coordinates::Lightmap});
      face.frames.push_back({picture != nullptr ? picture : placeholder().frames[0][0]});
    }
    if (side.has_clouds) {
      face.shader.stages.insert(face.shader.stages.end(), sky.shader.stages.begin(), sky.shader.stages.end());
      face.frames.insert(face.frames.end(), sky.frames.begin(), sky.frames.end());
    }
    sky.sky_faces.push_back(&add(std::move(face)));
  }
}

const Material& MaterialStore::add_plain(const Stage& stage, const Texture* texture) {
  Material material{.shader = {.stages = {stage}, .layer = stage.writes_depth ? layers::opaque : layers::blended},
                    .frames = {{}}};
  if (texture != nullptr) material.frames[0].push_back(texture);
  return add(std::move(material));
}

Material& MaterialStore::add(Material material) {
  material.number = static_cast<std::uint32_t>(materials_.size());
  material.passes = plan_passes(material.shader.stages, settings_.takes_shortcuts);
  return materials_.emplace_back(std::move(material));
}

void MaterialStore::remap(std::string_view from, std::string_view to, float start) {
  const std::string key = shader_key(from);
  const auto loaded = by_name_.lower_bound({key, Lighting::Lightmap});
  if (loaded == by_name_.end() || loaded->first.first != key) find(from, Lighting::None);
  for (const Lighting lighting : {Lighting::Lightmap, Lighting::Vertices, Lighting::Entity, Lighting::None}) {
    const auto old = by_name_.find({key, lighting});
    if (old == by_name_.end() || old->second == nullptr) continue;
    const Material* const stand_in = find(to, lighting);
    if (stand_in == nullptr) continue;
    old->second->stand_in = stand_in;
    materials_[stand_in->number].clock_start = start;
  }
}

}  // namespace mesquite::scene::shaded
