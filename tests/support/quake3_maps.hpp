// Small Quake III maps, made by code.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "base/bytes.hpp"
#include "base/vec3.hpp"
#include "formats/quake3/bsp.hpp"

namespace mesquite::test {

struct Quake3Map {
  // Its six faces are drawn, lit by the one lightmap.
  struct Brush {
    Box box;
    int shader = 0;
    std::vector<Plane> cuts;  // More sides, for collision alone.
  };

  struct Patch {
    int width = 3;
    std::vector<Vec3> points;  // Row by row. It faces up if a row runs east and the rows go north.
    int shader = 0;
  };

  struct Model {
    std::vector<Brush> brushes;
    std::vector<Patch> patches;
  };

  std::string entities = "{\n\"classname\" \"worldspawn\"\n}\n";
  std::vector<formats::quake3::MapShader> shaders{{"textures/test/wall", 0, 1}};
  std::vector<Model> models{1};  // The world first.
  // Each cuts every leaf so far in two, front first. Area 0 is in front of the first, and area 1 behind it. Each leaf
  // is a cluster, and sees all the others.
  std::vector<Plane> partitions{{{1, 0, 0}, 0}};

  // Its lumps, to be changed and then given to `quake3_bsp`.
  formats::quake3::Map compile() const;
  Bytes bytes() const;
};

// Lightmaps and the light grid are an even grey, unless the map has its own.
Bytes quake3_bsp(const formats::quake3::Map& map);

// A hollow from (-512, -512, 0) to (512, 512, 256), with area 0 east of the middle and area 1 west of it. It has
// - spawn points at (-256, 0, 32) and (256, 0, 32), which face each other;
// - a patch from (-128, 256) to (128, 384), which arches along x to a height of 64;
// - water (shader 1) from (-512, -512, 0) to (-384, -384, 64);
// - a func_door, model *1, from (-16, -384, 0) to (16, -256, 128).
Quake3Map quake3_room();

}  // namespace mesquite::test
