// Materials by name: from a shader script, or else from the picture of that name.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "scene/shaded/material.hpp"
#include "scene/shaded/records.hpp"
#include "scene/shaded/texture_store.hpp"
#include "scene/shaded/videos.hpp"

namespace mesquite::scene::shaded {

// Of names asked for, found or not.
inline constexpr std::size_t max_materials = 8192;
inline constexpr std::size_t max_name_size = 255;
// Of all scripts together.
inline constexpr std::size_t max_script_bytes = 64 << 20;

// What lights a picture that has no script.
enum class Lighting : std::uint8_t { Lightmap, Vertices, Entity, None };

// Materials stay where they are.
class MaterialStore {
 public:
  // Of two scripts that define a name, the later one counts.
  MaterialStore(const vfs::FileTree& files, std::span<const std::string> scripts, const Settings& settings,
                Diagnostics warn);

  // Null if it cannot be made, which gets a warning. Lighting::Lightmap needs `set_lightmaps` first.
  const Material* find(std::string_view name, Lighting lighting, bool has_mipmaps = true);
  // A grey grid, which shows that something is missing. It has the handle 0.
  const Material& placeholder() const { return materials_[0]; }
  const Material& find_or_placeholder(std::string_view name, Lighting lighting);
  const Material& operator[](Handle handle) const;
  std::size_t size() const { return materials_.size(); }

  // Of one stage, with no name. Without a texture it is white.
  const Material& add_plain(const Stage& stage, const Texture* texture = nullptr);
  void set_lightmaps(const Texture& atlas) { lightmaps_ = &atlas; }
  void remap(std::string_view from, std::string_view to, float start);

  TextureStore& textures() { return textures_; }
  Videos& videos() { return videos_; }

 private:
  struct Script {
    std::size_t file;
    std::string_view body;
  };

  void read_scripts(const vfs::FileTree& files, std::span<const std::string> scripts);
  Material* make(std::string_view name, const std::string& key, Lighting lighting, bool has_mipmaps);
  // Returns the name of a picture that is missing, or nothing.
  std::string load_frames(Material& material, Lighting lighting);
  void add_sky_faces(Material& sky);
  Material& add(Material material);

  Settings settings_;
  Diagnostics warn_;
  TextureStore textures_;
  Videos videos_;
  const Texture* lightmaps_ = nullptr;
  std::vector<File> script_files_;
  std::map<std::string, Script, std::less<>> scripts_;
  std::deque<Material> materials_;
  std::map<std::pair<std::string, Lighting>, Material*> by_name_;
};

}  // namespace mesquite::scene::shaded
