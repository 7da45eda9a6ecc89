// What a player can choose about the picture. The defaults are ioquake3's.
#pragma once

#include <cstdint>

namespace mesquite::scene::shaded {

// Any value is safe: each is kept within its range where it is used.
struct Settings {
  enum class Filter : std::uint8_t { Nearest, Bilinear, Trilinear };

  // These are read as art is registered, so a change needs a new Composer.
  int texture_halvings = 1;           // r_picmip
  Filter filter = Filter::Trilinear;  // r_textureMode
  bool has_detail_stages = true;      // r_detailTextures
  bool has_lightmaps = true;          // The opposite of r_vertexLight.
  float curve_error = 4;              // r_subdivisions
  int light_doublings = 2;            // r_mapOverBrightBits
  float intensity = 1;                // r_intensity
  // Without them, each stage is a pass and surfaces go in the game's order. It is for tests of the shortcuts.
  bool takes_shortcuts = true;

  // These may change between frames.
  float gamma = 1;                 // r_gamma
  bool has_dynamic_lights = true;  // r_dynamicLight
  bool has_sky = true;             // The opposite of r_fastSky, which also closes portals.
  int model_coarseness = 0;        // r_lodBias
  bool has_flat_shadows = false;   // cg_shadows 3

  friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace mesquite::scene::shaded
