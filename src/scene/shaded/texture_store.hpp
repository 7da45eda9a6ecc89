// Pictures by name, decoded once and shrunk as the settings ask.
#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "base/error.hpp"
#include "scene/shaded/material.hpp"
#include "scene/shaded/settings.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::scene::shaded {

// Of all together. Pictures past it are treated as missing.
inline constexpr std::size_t max_texture_bytes = std::size_t{2} << 30;

struct Sampling {
  bool has_mipmaps = true;
  bool may_shrink = true;
  bool repeats = true;

  friend auto operator<=>(const Sampling&, const Sampling&) = default;
};

// Textures stay where they are.
class TextureStore {
 public:
  TextureStore(const vfs::FileTree& files, const Settings& settings, Diagnostics warn)
      : files_(files), settings_(settings), warn_(std::move(warn)) {}

  // Null if it is missing, or damaged, which gets a warning.
  const Texture* find(std::string_view name, Sampling sampling);
  Texture& add(Image image, Sampling sampling);

 private:
  const Texture* load(std::string_view name, Sampling sampling);

  const vfs::FileTree& files_;
  Settings settings_;
  Diagnostics warn_;
  std::deque<Texture> textures_;
  std::map<std::pair<std::string, Sampling>, const Texture*> by_name_;
  std::size_t bytes_ = 0;
};

// Each side is halved, down to 1.
Image halved(const Image& image);

// In lower case, with forward slashes, and with none at its start.
std::string key_of(std::string_view path);

}  // namespace mesquite::scene::shaded
