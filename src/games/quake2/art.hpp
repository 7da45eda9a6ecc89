// All of a game's files that are seen, decoded on first use. Immutable to its users, and safe on any thread.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/lazy.hpp"
#include "formats/mesh.hpp"
#include "formats/quake2/bsp.hpp"
#include "scene/lightmap_world.hpp"
#include "scene/model_labels.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::games::quake2 {

// At most one of `map`, `mesh` and `sprite` is set.
struct Model {
  std::shared_ptr<const formats::LitMap> map;
  std::uint32_t part = 0;
  std::shared_ptr<const formats::Mesh> mesh;                // It has a pose for each frame.
  std::vector<std::shared_ptr<const formats::Skin>> skins;  // A mesh has at least one, and none is null.
  std::shared_ptr<const formats::Sprite> sprite;            // It has a picture for each frame.
  scene::Label label = scene::labels::wall;

  explicit operator bool() const { return map || mesh || sprite; }
  // A number that is out of range gives the first.
  const std::shared_ptr<const formats::Skin>& skin(std::size_t number) const {
    return skins[number < skins.size() ? number : 0];
  }
};

class Art {
 public:
  // The files must outlive it. `name` is for messages.
  Art(const vfs::FileTree& files, std::string name, Diagnostics warn);

  const scene::ModelLabels& labels() const { return labels_; }

  // These throw DataError. A map is named by its path, and is kept only while it is in use.
  const std::shared_ptr<const scene::Colouring>& colouring() const;
  const std::array<formats::Picture, 256>& font() const;
  std::shared_ptr<const formats::quake2::Bsp> bsp(std::string_view path) const;
  // With its textures.
  std::shared_ptr<const formats::LitMap> map(std::string_view path) const;

  // The rest are empty or null if the file is missing, and also, with one warning, if it is damaged.
  // "*3" is that part of `world`.
  Model model(std::string_view path, const std::shared_ptr<const formats::LitMap>& world = {}) const;
  std::shared_ptr<const formats::Skin> skin(std::string_view path) const;
  // "pause" is pics/pause.pcx, and a name that starts with a slash is a whole path.
  const formats::Picture* picture(std::string_view name) const;
  // "unit1_" is the six pictures whose paths start with env/unit1_. It is never null: a missing side is grey.
  std::shared_ptr<const scene::SkyBox> sky(std::string_view name) const;

 private:
  template <class Value>
  using Cache = std::map<std::string, Value, std::less<>>;

  File require(std::string_view path) const;
  template <class Value>
  const Value& remembered(Cache<Value>& cache, std::string_view path, const auto& read) const;
  Model read_model(const File& found) const;
  formats::Sprite read_sprite(const File& found) const;

  const vfs::FileTree& files_;
  std::string name_;
  Diagnostics warn_;
  scene::ModelLabels labels_{files_.paths("", ".md2"), files_.paths("", ".sp2")};
  Lazy<std::shared_ptr<const scene::Colouring>> colouring_;
  Lazy<std::array<formats::Picture, 256>> font_;

  mutable std::recursive_mutex mutex_;  // A model asks for its skins.
  mutable Cache<std::weak_ptr<const formats::quake2::Bsp>> bsps_;
  mutable Cache<std::weak_ptr<const formats::LitMap>> maps_;
  mutable Cache<std::weak_ptr<const scene::SkyBox>> skies_;
  mutable Cache<Model> models_;
  mutable Cache<std::shared_ptr<const formats::Skin>> skins_;
  mutable Cache<std::unique_ptr<const formats::Picture>> pictures_;
};

}  // namespace mesquite::games::quake2
