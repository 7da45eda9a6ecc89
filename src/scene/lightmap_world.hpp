// The pass of Quake's generation: a map of lightmapped faces, with models, sprites and particles in it.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "base/degrees.hpp"
#include "formats/lit_map.hpp"
#include "formats/mesh.hpp"
#include "formats/picture.hpp"
#include "scene/label.hpp"

namespace mesquite::scene {

// A point `ahead` of the eye, and `across` to its right, is at `centre_x + focal_x * across / ahead`. All in pixels
// from the target's top left corner, where the first pixel's centre is at a half.
struct Lens {
  float focal_x = 1;
  float focal_y = 1;
  float centre_x = 0;
  float centre_y = 0;
};

struct Placement {
  Vec3 origin;
  Axes axes;

  Vec3 to_world(Vec3 own) const { return origin + axes.to_world(own); }
  Vec3 to_own(Vec3 world) const { return axes.to_own(world - origin); }
};

// It adds `radius` less the distance to a lightmap's samples, wherever that is more than `least`.
struct PointLight {
  Vec3 origin;
  float radius = 0;
  float least = 0;
  Vec3 colour{1, 1, 1};  // What is added is multiplied by this. It darkens where that is negative.
};

// A door or a lift, or a map of its own such as a box of ammunition.
struct PartInstance {
  std::shared_ptr<const formats::LitMap> map;
  std::uint32_t part = 0;
  Placement placement;
  bool is_switched = false;  // Its textures show their other cycle.
  float opacity = 1;
  std::optional<std::uint32_t> turn;  // Of its textures' cycles, if they do not follow the time.
  Label label = labels::wall;         // A wall's faces are told apart by their slope, as the map's own are.
};

struct MeshInstance {
  std::shared_ptr<const formats::Mesh> mesh;
  Placement placement;
  float scale = 1;
  std::array<std::uint32_t, 2> poses{};
  float blend = 0;                               // From the first pose, at 0, to the second.
  std::uint32_t skin = 0;                        // Of Mesh::skin_pictures.
  const formats::ColourMap* recolour = nullptr;  // A player's shirt and trousers.
  Vec3 light;                                    // Red, green and blue where it stands, in a lightmap's units.
  float opacity = 1;
  bool is_held = false;  // The player's weapon, which no wall hides. It comes last.
  // The rest need true colour.
  std::shared_ptr<const formats::Skin> separate_skin;  // In place of `skin`. A mesh that has no pictures needs one.
  bool is_mirrored = false;                            // Left for right.
  std::optional<Vec3> shell;                           // It is swollen, and all of this colour, from 0 to 1.

  Label label = labels::other;
};

struct SpriteInstance {
  std::shared_ptr<const formats::Sprite> sprite;
  std::uint32_t picture = 0;
  // One texel across the picture, and one up it.
  Vec3 origin;
  Vec3 right;
  Vec3 up;
  float opacity = 1;
  Label label = labels::other;
};

struct Particle {
  Vec3 position;
  std::uint8_t colour = 0;
  float opacity = 1;  // Needs true colour.
};

// A laser: a tube of one colour.
struct Beam {
  Vec3 from;
  Vec3 to;
  float diameter = 0;
  std::uint8_t colour = 0;
  float opacity = 1;
};

// What is seen through a map's sky: the inside of a cube that is always far away.
struct SkyBox {
  // The sides lie towards +x, -x, +y, -y, +z and -z. The first four are upright, and the tops of the others lie towards
  // -x and +x.
  int side = 0;                        // Of each square picture.
  std::vector<std::uint32_t> colours;  // 0xFFRRGGBB: the six pictures one after another, each row by row from the top.
};

// What all of a game's worlds are drawn with.
struct Colouring {
  formats::Palette palette;
  // From twice as bright, through unchanged in the middle, to black.
  std::array<formats::ColourMap, 64> light_tables;
  int first_glowing = 256;  // Palette indices from here on ignore light.
  // Light multiplies a texel's red, green and blue, in place of the tables, and the picture is not held to the palette.
  bool is_true_colour = false;
};

// It covers the target. Every index and pointer in it is valid. Positions and lights may be anything, even NaN.
struct LightmapWorld {
  std::shared_ptr<const formats::LitMap> map;
  std::shared_ptr<const Colouring> colouring;
  Placement eye;
  Lens lens;

  double time = 0;  // For textures, water and sky.
  // How bright each style of lightmap is now, in 256ths, and at most 1024.
  std::array<std::uint16_t, 256> styles{};
  std::vector<PointLight> lights;
  float liquid_opacity = 1;
  bool is_submerged = false;  // The picture wavers.
  // The frame's palette has these in it already. They are for a renderer that does without one.
  Vec3 tint;  // From 0 to 1, as is its strength.
  float tint_strength = 0;
  float gamma = 1;  // Each channel is then raised to this power.

  std::shared_ptr<const SkyBox> sky;  // Needs true colour. Without one, the sky is its faces' texture, in two layers.
  Axes sky_axes;
  std::bitset<formats::LitMap::max_areas> closed_areas;  // Their faces are not drawn.

  // Those outside the eye's set of visible leaves are left out already.
  std::vector<PartInstance> parts;
  std::vector<MeshInstance> meshes;
  std::vector<SpriteInstance> sprites;
  std::vector<Particle> particles;
  std::vector<Beam> beams;  // They need true colour.
};

}  // namespace mesquite::scene
