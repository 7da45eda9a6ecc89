#include "scene/shaded/model_store.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "formats/quake3/skin.hpp"

namespace mesquite::scene::shaded {
namespace {

Handle handle_for(std::string_view name, std::map<std::string, Handle>& handles, const Diagnostics& warn,
                  const auto& load) {
  if (name.empty() || name.size() > max_name_size) return 0;
  const std::string key = key_of(name);
  if (const auto found = handles.find(key); found != handles.end()) return found->second;
  if (handles.size() >= max_models) return 0;
  Handle& handle = handles[key];
  try {
    handle = load(key);
  } catch (const DataError& error) {
    warn(error.what());
  }
  return handle;
}

template <class Value>
const Value* with_handle(const std::vector<Value>& all, Handle handle) {
  return handle > 0 && std::cmp_less_equal(handle, all.size()) ? &all[handle - 1] : nullptr;
}

}  // namespace

void ModelStore::add_map_models(std::size_t count) {
  for (std::size_t number = 0; number < std::min(count, max_models / 2); ++number) {
    models_.push_back({.map_model = number});
    model_handles_[fmt::format("*{}", number)] = static_cast<Handle>(models_.size());
  }
}

Handle ModelStore::register_model(std::string_view name) {
  return handle_for(name, model_handles_, warn_, [&](const std::string& key) { return load_model(key); });
}

Handle ModelStore::register_skin(std::string_view name) {
  return handle_for(name, skin_handles_, warn_, [&](const std::string& key) { return load_skin(key); });
}

const Model* ModelStore::model(Handle handle) const { return with_handle(models_, handle); }

const Skin* ModelStore::skin(Handle handle) const { return with_handle(skins_, handle); }

// Modules try names that they do not expect to find, so one that is missing gets no warning.
Handle ModelStore::load_model(const std::string& name) {
  Model model;
  for (const std::string_view suffix : {"", "_1", "_2"}) {
    const auto file = files_.find(fmt::format("{}{}.md3", formats::quake3::without_extension(name), suffix));
    if (!file) continue;
    if (file->bytes.size() > max_model_bytes - bytes_)
      throw DataError(file->name, "over 1 GB of models would be loaded", "Use fewer or smaller ones.");
    bytes_ += file->bytes.size();
    Model::Level& level = model.levels.emplace_back(Model::Level{formats::quake3::read_md3(*file)});
    for (const Md3::Surface& surface : level.mesh.surfaces) {
      std::vector<const Material*>& choices = level.materials.emplace_back();
      for (const std::string& shader : surface.shaders)
        choices.push_back(&materials_.find_or_placeholder(shader, Lighting::Entity));
      if (choices.empty()) choices.push_back(&materials_.placeholder());
    }
  }
  if (model.levels.empty()) return 0;
  models_.push_back(std::move(model));
  return static_cast<Handle>(models_.size());
}

Handle ModelStore::load_skin(const std::string& name) {
  Skin skin;
  if (!name.ends_with(".skin")) {
    skin.entries.emplace_back("", materials_.find(name, Lighting::Entity));
  } else if (const std::optional<File> file = files_.find(name)) {
    for (formats::quake3::SkinEntry& entry : formats::quake3::read_skin(*file))
      skin.entries.emplace_back(std::move(entry.surface), materials_.find(entry.shader, Lighting::Entity));
  }
  if (skin.entries.empty()) return 0;
  skins_.push_back(std::move(skin));
  return static_cast<Handle>(skins_.size());
}

std::optional<Orientation> tag_between(const Md3& mesh, std::string_view name, int from, int to, float part) {
  const auto found = std::ranges::find(mesh.tag_names, name);
  if (found == mesh.tag_names.end()) return std::nullopt;
  const auto in_frame = [&](int frame) {
    const std::size_t number = std::min<std::size_t>(std::max(frame, 0), mesh.frames.size() - 1);
    return mesh.tags[number * mesh.tag_names.size() + (found - mesh.tag_names.begin())];
  };
  const Md3::Tag start = in_frame(from);
  const Md3::Tag end = in_frame(to);
  Orientation tag{between(start.origin, end.origin, part)};
  for (int axis = 0; axis < 3; ++axis) tag.axes[axis] = normalised(between(start.axes[axis], end.axes[axis], part));
  return tag;
}

}  // namespace mesquite::scene::shaded
