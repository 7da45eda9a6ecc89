// Draws the faces of a world and of its moving parts, gathered into batches. For this folder alone.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "render/gl/cache.hpp"
#include "render/gl/map_art.hpp"
#include "render/gl/world_shaders.hpp"

namespace mesquite::render::gl {

// In each frame: `add` all that is seen, `upload`, `draw` what was added, and `end_frame`.
class FaceDrawer {
 public:
  struct Batches {
    formats::LitMap::Range opaque;
    formats::LitMap::Range translucent;
  };

  // `nearest_first` are the faces of the world's first part.
  Batches add(const scene::LightmapWorld& world, std::span<const std::uint32_t> nearest_first);
  Batches add(const scene::LightmapWorld& world, const scene::PartInstance& part);
  void upload();
  void draw(formats::LitMap::Range batches, WorldShaders& shaders);
  void end_frame();

 private:
  struct SeenFace {
    Material material;
    std::uint32_t texture;
    std::uint32_t number;
    float opacity;
  };

  struct Batch {
    MapArt* art;
    std::uint32_t texture;
    Look look;
    formats::LitMap::Range indices;
  };

  Batches add_faces(const scene::LightmapWorld& world, const scene::PartInstance& part,
                    std::span<const std::uint32_t> nearest_first);
  formats::LitMap::Range add_batches(MapArt& art, std::span<const SeenFace> faces, const scene::PartInstance& part,
                                     double time);

  Cache<std::shared_ptr<const formats::LitMap>, MapArt> maps_{frames_to_keep_art};
  std::vector<MapArt*> maps_seen_;
  std::vector<Batch> batches_;
  std::vector<std::uint32_t> indices_;
  Buffer index_buffer_;
  // Kept for their memory.
  std::vector<std::uint32_t> part_faces_;
  std::vector<SeenFace> opaque_;
  std::vector<SeenFace> translucent_;
  std::vector<scene::Glow> glows_;
};

}  // namespace mesquite::render::gl
