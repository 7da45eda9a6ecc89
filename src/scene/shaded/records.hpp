// What Quake III's modules pass to a renderer and get back. They fix every layout here, and no value is trusted.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/flags.hpp"
#include "base/vec3.hpp"

namespace mesquite::scene::shaded {

// Of a model, a skin or a shader. Zero is what a failed registration gives.
using Handle = std::int32_t;

using Rgba = std::array<std::uint8_t, 4>;
// Forward, left and up.
using Basis = std::array<Vec3, 3>;

inline constexpr Basis upright{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

// orientation_t.
struct Orientation {
  Vec3 origin;
  Basis axes = upright;
};
static_assert(sizeof(Orientation) == 48);

// refEntity_t.
struct Entity {
  // NOLINTNEXTLINE(performance-enum-size): the modules fix the size.
  enum class Kind : std::int32_t { Model, Polygon, Sprite, Beam, RailCore, RailRings, Lightning, PortalSurface };
  // NOLINTNEXTLINE(performance-enum-size)
  enum class Effect : std::uint32_t {
    MinimumLight = 0x1,
    OnlyInPortals = 0x2,  // The player's own body.
    NotInPortals = 0x4,   // The weapon in hand.
    Nearest = 0x8,        // It keeps to the front of the depth buffer, and so out of walls.
    NoShadow = 0x40,
    HasLightingOrigin = 0x80,
    HasShadowPlane = 0x100,
    WrapsFrames = 0x200,
  };

  Kind kind = Kind::Model;
  Flags<Effect> effects;
  Handle model = 0;
  Vec3 lighting_origin;
  float shadow_plane = 0;
  Basis axes = upright;
  std::int32_t is_scaled = 0;
  Vec3 origin;
  std::int32_t frame = 0;
  Vec3 old_origin;  // A beam's other end, or a portal's camera.
  std::int32_t old_frame = 0;
  float old_part = 0;  // How much of the old frame is in the pose.
  std::int32_t skin_number = 0;
  Handle skin = 0;
  Handle shader = 0;
  Rgba colour{};
  std::array<float, 2> texture_scroll{};
  float shader_start = 0;  // In seconds.
  float radius = 0;
  float rotation = 0;
};
static_assert(sizeof(Entity) == 140);

// refdef_t.
struct Camera {
  // NOLINTNEXTLINE(performance-enum-size)
  enum class Option : std::uint32_t { NoWorld = 0x1, Hyperspace = 0x4 };

  std::int32_t x = 0;  // In pixels, from the top left.
  std::int32_t y = 0;
  std::int32_t width = 0;
  std::int32_t height = 0;
  float field_across = 90;  // In degrees.
  float field_down = 90;
  Vec3 origin;
  Basis axes = upright;
  std::int32_t milliseconds = 0;
  Flags<Option> options;
  std::array<std::uint8_t, 32> hidden_areas{};
  std::array<std::array<char, 32>, 8> texts{};  // For `deformVertexes text`.
};
static_assert(sizeof(Camera) == 368);

// polyVert_t.
struct PolygonVertex {
  Vec3 position;
  std::array<float, 2> texture{};
  Rgba colour{};
};
static_assert(sizeof(PolygonVertex) == 24);

// markFragment_t.
struct MarkFragment {
  std::int32_t first_point = 0;
  std::int32_t point_count = 0;
};

struct Mark {
  std::vector<Vec3> points;
  std::vector<MarkFragment> fragments;
};

// From 0 to 255.
struct LightSample {
  Vec3 ambient;
  Vec3 directed;
  Vec3 direction;  // Towards the light.
};

}  // namespace mesquite::scene::shaded
