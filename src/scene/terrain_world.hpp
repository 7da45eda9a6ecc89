// The pass that draws a terrain: its ground, and the sky and haze around it. It needs 32-bit colour.
#pragma once

#include <array>
#include <vector>

#include "scene/viewport.hpp"
#include "terrain/landscape.hpp"

namespace mesquite::scene {

// Red, green and blue, up to 255.
namespace air {
inline constexpr Vec3 horizon{188, 204, 222};
inline constexpr Vec3 zenith{52, 104, 190};
inline constexpr Vec3 sunlight{255, 248, 226};
}  // namespace air

// As 0xRRGGBB, over and over.
inline constexpr std::array<std::uint32_t, 6> level_tints{0xFF3030, 0xFFD020, 0x30E030, 0x20D0FF, 0x4040FF, 0xF040F0};

// One level of colours, as a renderer samples it.
struct ColourWindow {
  const terrain::Clipmap::Level* level = nullptr;
  // A point's place among the window's texels is `eye` plus its offset in metres times `scale`, kept from 0 to `last`.
  // Adding `shift`, and wrapping, gives its place in memory.
  terrain::Pair<float> eye;
  terrain::Pair<float> scale;
  terrain::Pair<float> last;
  terrain::Cell shift;
  // At a distance in the finest level's texels, the greater of the two ways, this line rises from 0 to 1 as the level
  // gives way to the next. The sum over all levels is the least level of detail that may be used there.
  float fade_slope = 0;
  float fade_start = 0;
};

struct TerrainView {
  // The landscape has followed that viewpoint, but for its altitude.
  void look(const terrain::Landscape& seen, const terrain::Viewpoint& eye, const Viewport& viewport);

  std::uint64_t landscape = 0;  // Its serial number.
  terrain::Lens lens;
  std::vector<terrain::Patch> patches;
  std::vector<ColourWindow> windows;
  Vec3 sun;
  float haze_per_metre = 0;
  bool tints_levels = false;
};

struct TerrainWorld {
  const TerrainView* view = nullptr;
};

}  // namespace mesquite::scene
