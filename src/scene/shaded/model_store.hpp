// Models and skins by name and by handle.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/quake3/md3.hpp"
#include "scene/shaded/material_store.hpp"

namespace mesquite::scene::shaded {

using formats::quake3::Md3;

// Of names asked for, found or not, of models and of skins.
inline constexpr std::size_t max_models = 4096;
// Of all models' files together.
inline constexpr std::size_t max_model_bytes = std::size_t{1} << 30;

struct Model {
  struct Level {
    Md3 mesh;
    std::vector<std::vector<const Material*>> materials;  // For each surface, by skin number. Never empty.
  };

  std::vector<Level> levels;  // The finest first. A map's model has none.
  std::size_t map_model = 0;
};

struct Skin {
  std::vector<std::pair<std::string, const Material*>> entries;  // A surface with a null material is not drawn.
};

class ModelStore {
 public:
  ModelStore(const vfs::FileTree& files, MaterialStore& materials, Diagnostics warn)
      : files_(files), materials_(materials), warn_(std::move(warn)) {}

  void add_map_models(std::size_t count);
  Handle register_model(std::string_view name);
  Handle register_skin(std::string_view name);

  // Null for a handle that was never given. They are valid until the next registration.
  const Model* model(Handle handle) const;
  const Skin* skin(Handle handle) const;

 private:
  Handle load_model(const std::string& name);
  Handle load_skin(const std::string& name);

  const vfs::FileTree& files_;
  MaterialStore& materials_;
  Diagnostics warn_;
  std::vector<Model> models_;
  std::vector<Skin> skins_;
  std::map<std::string, Handle> model_handles_;
  std::map<std::string, Handle> skin_handles_;
  std::size_t bytes_ = 0;
};

std::optional<Orientation> tag_between(const Md3& mesh, std::string_view name, int from, int to, float part);

}  // namespace mesquite::scene::shaded
