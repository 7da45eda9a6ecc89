// One frame as a device is to draw it: views in order, each with its batches of triangles in order.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "formats/quake3/bsp.hpp"
#include "scene/shaded/lens.hpp"
#include "scene/shaded/material.hpp"
#include "scene/shaded/records.hpp"
#include "scene/shaded/settings.hpp"

namespace mesquite::scene::shaded {

using formats::quake3::Range;

inline constexpr std::size_t max_lights = 32;

struct Vertex {
  Vec3 position;
  Vec3 normal;
  std::array<float, 2> texture{};
  std::array<float, 2> lightmap{};
  Rgba colour{};
  std::array<std::uint16_t, 2> lightmap_place{};  // Its column and row in the atlas.
};

// The front of a triangle is the side from which it goes clockwise.
struct Triangles {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
};

struct Fog {
  Box bounds;
  Vec3 colour;
  float depth = 1;  // At which it is opaque.
  // It faces into the fog. If there is none, everything is a unit within it.
  Plane surface{{}, -1};
};

struct Light {
  Vec3 origin;
  float radius = 0;
  Vec3 colour;
  bool is_additive = false;

  // It reaches half as far across as it does up and down.
  Box reach() const { return Box{origin, origin}.widened({radius / 2, radius / 2, radius}); }
};

// Where a batch's vertices stand, and what its shader may ask of their entity.
struct Instance {
  Orientation placement;
  Rgba colour{};
  std::array<float, 2> texture_scroll{};
  Vec3 ambient;  // From 0 to 1, as is the directed light, unless it is very bright.
  Vec3 directed;
  Vec3 light_direction;  // In its own terms.
  bool is_nearest = false;
};

struct Batch {
  const Material* material = nullptr;
  Range indices;
  bool is_of_world = false;  // Its indices are of the world's vertices, and not the frame's.
  bool is_sky = false;       // It is behind all else, however near its vertices are.
  std::uint32_t instance = 0;
  const Fog* fog = nullptr;
  std::uint32_t lights = 0;  // A bit for each of its view's.
  double seconds = 0;        // On its shader's clock.
};

// In pixels, from the top left.
struct PixelArea {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

// It starts with an empty depth buffer.
struct View {
  std::optional<Lens> lens;  // Without one, positions are pixels, and there is no depth.
  PixelArea area;
  PixelArea scissor;  // Within the target.
  std::optional<float> background_grey;
  Range batches;
  Range lights;
};

struct DrawList {
  // Materials, textures and the world's vertices stay as they are while this is the same.
  std::shared_ptr<const void> source;
  std::span<const Vertex> world_vertices;
  Settings::Filter filter = Settings::Filter::Bilinear;
  float gamma = 1;  // Every channel is raised to the power of its inverse.

  Triangles triangles;
  std::vector<Instance> instances;  // The first is the world's.
  std::vector<Light> lights;
  std::vector<Batch> batches;
  std::vector<View> views;

  // What a module draws after this is dropped.
  bool is_full() const {
    return triangles.vertices.size() > 1U << 21 || triangles.indices.size() > 1U << 24 || batches.size() > 1U << 16 ||
           instances.size() > 1U << 16 || views.size() > 256;
  }
};

inline Range range_from(std::size_t first, std::size_t end) {
  return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(end - first)};
}

}  // namespace mesquite::scene::shaded
