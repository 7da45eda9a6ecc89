// Draws a terrain. All its windows of colours lie in one texture, each as it lies in memory. For this folder alone.
#pragma once

#include <vector>

#include "render/gl/program.hpp"
#include "render/gl/shelves.hpp"
#include "scene/terrain_world.hpp"

namespace mesquite::render::gl {

class TerrainDrawer {
 public:
  // Throws DataError if the windows are too large for the driver.
  explicit TerrainDrawer(const scene::TerrainView& view);

  bool serves(const scene::TerrainView& view) const { return view.landscape == landscape_; }
  void draw(const scene::TerrainView& view);

 private:
  struct Copy {
    Spot spot;
    std::vector<std::uint32_t> changes;  // Of each slot, when it was last sent.
  };

  void send_new_pages(const terrain::Clipmap::Level& level, Copy& copy);
  void set_windows(const scene::TerrainView& view) const;
  void draw_patches(const scene::TerrainView& view);

  std::uint64_t landscape_;
  Program ground_;
  Program sky_;
  Texture atlas_;
  std::vector<Copy> copies_;
  VertexArray layout_;
  VertexArray no_vertices_;
  Buffer vertex_buffer_;
  Buffer index_buffer_;
  std::vector<Vec3> vertices_;
  std::vector<std::uint32_t> indices_;
};

}  // namespace mesquite::render::gl
