// Shader scripts, which say how a surface is drawn: as a stack of stages, each a picture blended over those before.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/vec3.hpp"

namespace mesquite::formats::quake3 {

// The game's own limits. Any more are dropped.
inline constexpr std::size_t max_stages = 8;
inline constexpr std::size_t max_stage_frames = 8;
inline constexpr std::size_t max_texture_changes = 4;
inline constexpr std::size_t max_deforms = 3;

struct Wave {
  enum class Shape : std::uint8_t { Sine, Square, Triangle, Sawtooth, InverseSawtooth, Noise };

  Shape shape = Shape::Sine;
  float base = 0;
  float amplitude = 0;
  float phase = 0;  // In turns.
  float frequency = 0;
};

// tcMod.
struct TextureChange {
  enum class Kind : std::uint8_t { Transform, Scroll, EntityScroll, Rotate, Stretch, Turbulence };

  Kind kind = Kind::Transform;
  std::array<float, 4> matrix{1, 0, 0, 1};  // Where s goes, then where t goes.
  std::array<float, 2> shift{};             // In a second, if it scrolls.
  float degrees_per_second = 0;
  Wave wave;
};

// deformVertexes.
struct Deform {
  enum class Kind : std::uint8_t { Wave, Bulge, Move, Normals, Sprite, LongSprite, FlatShadow, Text };

  Kind kind = Kind::Wave;
  Wave wave;
  float spread = 0;  // Turns of the wave for each unit of position, or for a bulge, of the texture's s.
  Vec3 direction;
  int text = 0;  // From 0 to 7.
};

// The screen has no alpha, so the factors that would read it are One or Zero.
enum class Factor : std::uint8_t {
  Zero,
  One,
  SourceColour,
  InverseSourceColour,
  SourceAlpha,
  InverseSourceAlpha,
  ScreenColour,
  InverseScreenColour,
};

struct Blend {
  Factor source = Factor::One;
  Factor screen = Factor::Zero;

  friend constexpr bool operator==(Blend, Blend) = default;
};

namespace blends {
inline constexpr Blend replace{Factor::One, Factor::Zero};
inline constexpr Blend add{Factor::One, Factor::One};
inline constexpr Blend filter{Factor::ScreenColour, Factor::Zero};
inline constexpr Blend cover{Factor::SourceAlpha, Factor::InverseSourceAlpha};
inline constexpr Blend premultiplied{Factor::One, Factor::InverseSourceAlpha};
}  // namespace blends

struct Stage {
  enum class Source : std::uint8_t { Pictures, White, Lightmap, Video };
  enum class Coordinates : std::uint8_t { Texture, Lightmap, Environment, Vectors };
  enum class AlphaTest : std::uint8_t { None, AboveZero, BelowHalf, AtLeastHalf };
  // rgbGen and alphaGen. Light is diffuse for a colour, and specular for alpha.
  enum class Tint : std::uint8_t {
    Full,
    Constant,
    Wave,
    Entity,
    InverseEntity,
    Vertex,
    InverseVertex,
    Light,
    Distance
  };

  Source source = Source::Pictures;
  std::vector<std::string> files;  // At least one, for pictures and a video.
  float frames_per_second = 0;
  bool repeats = true;

  Coordinates coordinates = Coordinates::Texture;
  std::array<Vec3, 2> vectors{};
  std::vector<TextureChange> changes;

  Tint colour = Tint::Full;
  Tint alpha = Tint::Full;
  std::array<float, 4> constant{};
  Wave colour_wave;
  Wave alpha_wave;

  Blend blend;
  AlphaTest alpha_test = AlphaTest::None;
  bool writes_depth = true;
  bool needs_equal_depth = false;
  bool is_detail = false;
};

// Surfaces are drawn in this order. A script may give any number.
namespace layers {
inline constexpr float portal = 1;
inline constexpr float sky = 2;
inline constexpr float opaque = 3;
inline constexpr float decal = 4;
inline constexpr float see_through = 5;
inline constexpr float banner = 6;
inline constexpr float fog = 7;
inline constexpr float underwater = 8;
inline constexpr float blended = 9;
inline constexpr float additive = 10;
inline constexpr float nearest = 16;
}  // namespace layers

struct Shader {
  enum class Sides : std::uint8_t { Front, Back, Both };
  struct Sky {
    std::string box;  // The start of its six pictures' names. Empty if it has none.
    float cloud_height = 512;
  };

  std::vector<Stage> stages;
  std::vector<Deform> deforms;
  float layer = layers::opaque;
  Sides sides = Sides::Front;
  std::optional<Sky> sky;
  std::optional<Vec3> sun;  // Degrees round from east, and up from the horizon.
  Vec3 fog_colour;
  float fog_depth = 0;  // At which it is opaque.
  float portal_range = 0;
  float last_time = 0;  // Its clock stops there, unless that is zero.

  bool has_mipmaps = true;
  bool may_shrink = true;
  bool is_decal = false;  // It is drawn a little nearer than it is.
  bool merges_entities = false;
  bool is_fog = false;
  bool takes_marks = true;
  bool takes_lights = true;
};

// Both lie in the file.
struct ShaderText {
  std::string_view name;
  std::string_view body;  // Within its braces.
};

// A file's definitions, in order, up to the first fault in its braces.
std::vector<ShaderText> split_shader_script(const File& file, const Diagnostics& warn);

// What it does not know is passed over with a warning.
Shader read_shader(std::string_view body, const Diagnostics& warn);

}  // namespace mesquite::formats::quake3
