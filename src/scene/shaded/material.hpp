// A shader with its pictures loaded, and its stages gathered into as few passes as give the same result.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "formats/quake3/image.hpp"
#include "formats/quake3/shader.hpp"

namespace mesquite::scene::shaded {

using formats::quake3::Blend;
using formats::quake3::Deform;
using formats::quake3::Image;
using formats::quake3::Shader;
using formats::quake3::Stage;
using formats::quake3::TextureChange;
using formats::quake3::Wave;
namespace blends = formats::quake3::blends;
namespace layers = formats::quake3::layers;

struct Texture {
  std::uint32_t number = 0;  // Counting from 0 in each Composer.
  Image image;
  bool has_mipmaps = false;
  bool repeats = false;
  std::uint32_t version = 0;  // It changes whenever the image does.
};

// Stages that are drawn in one visit to each pixel.
struct Pass {
  enum class Kind : std::uint8_t {
    Opaque,   // The first hides the screen, so the rest can blend in any way.
    Layered,  // They cover the screen in part and then add to it, which comes to one colour and one opacity.
    Single,
  };

  Kind kind = Kind::Single;
  std::size_t first = 0;
  std::size_t count = 1;
};

struct Material {
  std::uint32_t number = 0;  // Counting from 0 in each Composer. It is the modules' handle.
  Shader shader;
  std::vector<std::vector<const Texture*>> frames;  // For each stage. A white one has none.
  std::vector<Pass> passes;
  std::vector<const Material*> sky_faces;  // Six, for a sky.
  bool tests_depth = true;
  bool has_video = false;

  const Material* stand_in = nullptr;
  float clock_start = 0;

  const Material& shown() const { return stand_in != nullptr ? *stand_in : *this; }
  // Whether one pass settles each pixel that it covers, so that such surfaces can be drawn in any order.
  bool is_self_contained() const { return passes.size() == 1 && passes[0].kind == Pass::Kind::Opaque && tests_depth; }
  // Whether fog is drawn over it. Otherwise its stages fade in fog.
  bool is_veiled_by_fog() const { return shader.layer <= layers::opaque || shader.is_fog; }
};

std::vector<Pass> plan_passes(const std::vector<Stage>& stages, bool gathers);

}  // namespace mesquite::scene::shaded
