// All of a map's lightmaps in one texture. A face is lit only when it is seen, and again only when its light changes.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "render/gl/objects.hpp"
#include "render/gl/shelves.hpp"
#include "scene/face_light.hpp"

namespace mesquite::render::gl {

class LightmapAtlas {
 public:
  // The map must outlive it.
  explicit LightmapAtlas(const formats::LitMap& map);

  // Not if the face is unlit, or if there was no room for it.
  bool holds(std::uint32_t face) const { return slots_[face].spot.has_value(); }
  // The texture coordinates of a point on a face.
  std::array<float, 2> place_of(std::uint32_t face, Vec3 point) const;

  // Of a face that it holds.
  void relight(std::uint32_t face, const scene::LightmapWorld& world, std::span<const scene::Glow> glows);
  // Sends what has changed. Doing so for every atlas before a frame's first draw spares the driver a wait.
  void upload();

  const Texture& texture() const { return texture_; }

 private:
  struct Slot {
    std::optional<Spot> spot;
    std::uint32_t shelf = 0;
    std::optional<std::uint64_t> style_key;  // Nothing unless it holds the light of those styles alone.
  };

  struct Shelf {
    int top = 0;
    int height = 0;
    int first_changed = 0;
    int end_changed = 0;
  };

  const formats::LitMap* map_;
  int width_ = 0;
  int height_ = 0;
  std::vector<Slot> slots_;
  std::vector<Shelf> shelves_;
  std::vector<Rgba> texels_;
  std::vector<std::uint32_t> samples_;
  Texture texture_;
};

}  // namespace mesquite::render::gl
