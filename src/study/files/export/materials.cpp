#include "study/files/export/materials.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/tolerance.hpp"
#include "catalog/names.hpp"
#include "formats/quake3/image.hpp"
#include "formats/quake3/shader.hpp"
#include "study/files/pictures.hpp"

namespace mesquite::study {
namespace {

using formats::quake3::Stage;

constexpr std::size_t most_kept_bytes = std::size_t{256} << 20;

// Reflections and the like are passed over, if there is anything else.
const Stage* chief_stage(const formats::quake3::Shader& shader) {
  const Stage* chief = nullptr;
  for (const Stage& stage : shader.stages) {
    if (stage.source != Stage::Source::Pictures) continue;
    if (stage.coordinates == Stage::Coordinates::Texture && stage.changes.empty()) return &stage;
    if (chief == nullptr) chief = &stage;
  }
  return chief;
}

}  // namespace

Model::Material Materials::of_picture(const std::string& name, const std::optional<Entry>& picture) {
  if (!picture) return {.name = name};
  {
    const std::scoped_lock lock(mutex_);
    if (const auto known = pictures_.find(picture->where()); known != pictures_.end()) return {name, known->second};
  }
  const std::shared_ptr<const Bytes> encoded = or_warning(ignore_warning, [&] {
    if (picture->format() != Format::Png && picture->format() != Format::Jpeg)
      return std::make_shared<const Bytes>(encode_png(read_bitmap(*picture), *picture, surroundings_));
    const File file = picture->read();
    return std::make_shared<const Bytes>(file.bytes.begin(), file.bytes.end());
  });
  const std::scoped_lock lock(mutex_);
  if (kept_bytes_ > most_kept_bytes) {
    pictures_.clear();
    kept_bytes_ = 0;
  }
  kept_bytes_ += encoded ? encoded->size() : 0;
  return {name, pictures_.try_emplace(picture->where(), encoded).first->second};
}

const Materials::Script& Materials::script_of(const Entry& file) {
  const std::scoped_lock lock(mutex_);
  const auto [script, is_new] = scripts_.try_emplace(file.where());
  if (!is_new) return script->second;
  const File text = or_warning(ignore_warning, [&] { return file.read(); });
  for (const auto& [name, body] : formats::quake3::split_shader_script(text, ignore_warning))
    script->second.try_emplace(to_lower(name), body);
  return script->second;
}

Model::Material Materials::of_shader(const Entry& near, const std::string& name, const std::string* body) {
  namespace quake3 = formats::quake3;
  const quake3::Shader shader = body != nullptr ? quake3::read_shader(*body, ignore_warning) : quake3::Shader();
  const Stage* const stage = chief_stage(shader);
  const std::string stem(quake3::without_extension(stage != nullptr ? stage->files.front() : name));
  std::optional<Entry> picture;
  for (const char* const extension : {".tga", ".jpg", ".png", ".jpeg"}) {
    if (!picture) picture = surroundings_.find(near, Family::Quake3, stem + extension);
  }
  Model::Material material = of_picture(name, picture);
  material.is_two_sided = shader.sides != quake3::Shader::Sides::Front;
  if (stage == nullptr) return material;
  if (stage->alpha_test != Stage::AlphaTest::None) {
    material.alpha = Model::Material::Alpha::Mask;
  } else if (const quake3::Blend first = shader.stages.front().blend; first != quake3::blends::replace) {
    // glTF has no way to add or multiply.
    material.alpha = Model::Material::Alpha::Blend;
    material.opacity = first == quake3::blends::cover ? 1 : 0.5F;
  }
  return material;
}

std::vector<Model::Material> Materials::of_shaders(const Entry& near, const std::vector<std::string>& names) {
  std::vector<const Script*> scripts;
  for (const Entry& file : surroundings_.find_all(near, Family::Quake3, "scripts/")) {
    if (catalog::extension_of(file.name()) == ".shader") scripts.push_back(&script_of(file));
  }
  std::vector<Model::Material> materials;
  materials.reserve(names.size());
  for (const std::string& name : names) {
    const std::string key = to_lower(formats::quake3::without_extension(name));
    const auto script = std::ranges::find_if(scripts, [&](const Script* each) { return each->contains(key); });
    materials.push_back(of_shader(near, name, script != scripts.end() ? &(*script)->at(key) : nullptr));
  }
  return materials;
}

}  // namespace mesquite::study
