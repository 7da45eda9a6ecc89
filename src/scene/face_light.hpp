// The light that falls on a LitMap's faces at one moment. Every renderer lights them through this.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "scene/lightmap_world.hpp"

namespace mesquite::scene {

// The samples below are in 256ths of a lightmap's unit. This many leave a texture as it is, and twice as many are the
// most that shows.
inline constexpr std::uint32_t normal_light = 128 * 256;

// A point light, as one face sees it.
struct Glow {
  float s = 0;  // In texels from the lightmap's corner.
  float t = 0;
  float strength = 0;
  float least = 0;
  Vec3 colour{1, 1, 1};
};

// Replaces `glows` by those that reach a lit face. `placement` is that of the face's part.
void find_glows(const formats::LitMap::Face& face, const Placement& placement, std::span<const PointLight> lights,
                std::vector<Glow>& glows);

// The brightness of a face's styles. While this is the same and no glow reaches it, so is its light.
std::uint64_t style_key(const formats::LitMap::Face& face, const LightmapWorld& world);

// Fills `samples` row by row, with one value for each or, with 3 channels, with red, green and blue.
void light_face(const formats::LitMap& map, const formats::LitMap::Face& face, const LightmapWorld& world,
                std::span<const Glow> glows, int channels, std::vector<std::uint32_t>& samples);

// In a lightmap's units: that of the floor under a point, with the point lights near it. Those may make it negative.
Vec3 light_at(const LightmapWorld& world, Vec3 point);

// A skin is multiplied by `hue`, and by `ambient` plus `shade` as far as it faces `towards`.
struct SkinLight {
  Vec3 hue;  // Its greatest channel is 1, unless it is black.
  float ambient = 0;
  float shade = 0;
  Vec3 towards;  // In the mesh's own axes.
};

SkinLight skin_light_of(const MeshInstance& instance);

// The face's own, or the one of its cycle that is due.
const formats::LitMap::Texture& texture_shown(const PartInstance& part, const formats::LitMap::Face& face, double time);

// What is added to a texel's place along the first axis. It is zero unless the texture flows.
float flow_of(const formats::LitMap::Texture& texture, double time);

// With that of its part, and of the world's liquids.
float opacity_of(const formats::LitMap::Face& face, const PartInstance& part, const LightmapWorld& world);

}  // namespace mesquite::scene
