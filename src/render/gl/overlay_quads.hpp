// Draws rectangles of paletted pictures, as many as possible in one call. For this folder alone.
//
// Pictures stay indices on the card, so a flash of the palette changes one row of one small texture.
#pragma once

#include <array>
#include <map>
#include <vector>

#include "formats/picture.hpp"
#include "render/gl/program.hpp"
#include "render/gl/shelves.hpp"
#include "render/software/pixel_grid.hpp"

namespace mesquite::render::gl {

// What each of a picture's indices becomes. The colours are multiplied by alpha already.
using Inks = std::array<Rgba, 256>;

// Where a picture's texels fall among pixels, along one axis.
struct Ruler {
  double start = 0;
  double pixels_per_texel = 1;
};

class OverlayQuads {
 public:
  OverlayQuads();

  void begin(const scene::Viewport& viewport);
  // For the quads that follow.
  void set_inks(const Inks& inks);
  // The picture is known by its address until `forget_pictures`.
  void add(const software::Rect& pixels, const formats::Picture& picture, Ruler across, Ruler down, bool repeats);
  void flush();
  void forget_pictures();

 private:
  struct Vertex {
    std::array<float, 2> position;
    std::array<float, 2> place;  // From 0 to 1 across the picture.
    std::array<float, 4> slot;   // Its left, top, width and height in the atlas.
    float inks_row;
    float repeats;
  };

  const std::array<float, 4>& slot_of(const formats::Picture& picture);

  Program program_;
  int atlas_side_;
  Texture atlas_;
  Shelves room_;
  std::map<const formats::Picture*, std::array<float, 4>> slots_;
  std::vector<Inks> inks_;
  Texture inks_texture_;
  std::vector<Vertex> vertices_;
  Buffer vertex_buffer_;
  VertexArray layout_;
  scene::Viewport viewport_;
};

}  // namespace mesquite::render::gl
