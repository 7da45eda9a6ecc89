// Tables that follow from a game's colouring, each made when it is first wanted.
#pragma once

#include <array>
#include <map>
#include <memory>
#include <utility>

#include "render/software/lightmap/run_kernels.hpp"
#include "scene/lightmap_world.hpp"

namespace mesquite::render::software::lightmap {

// By the colour in front, and then the one behind.
using BlendTable = std::array<formats::ColourMap, 256>;

// What it returns is valid until the next frame begins.
class ColourTables {
 public:
  static constexpr int opacity_steps = 8;

  void begin_frame(const std::shared_ptr<const scene::Colouring>& colouring);

  // Null if that is as good as opaque.
  const BlendTable* blend(float opacity);
  // They recolour first, if that is not null. With holes, they give a hole for a hole and for nothing else.
  const LightTables& light(const formats::ColourMap* recolour, bool has_holes);

 private:
  std::shared_ptr<const scene::Colouring> colouring_;
  std::map<int, BlendTable> blends_;
  std::map<std::pair<formats::ColourMap, bool>, LightTables> recoloured_;
  std::unique_ptr<LightTables> holed_;
};

}  // namespace mesquite::render::software::lightmap
