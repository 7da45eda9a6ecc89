// The shaders that draw a LightmapWorld, each built to do no more than its material needs. For this folder alone.
#pragma once

#include <array>
#include <cstdint>
#include <map>

#include "render/gl/program.hpp"
#include "scene/lightmap_world.hpp"
#include "scene/viewport.hpp"

namespace mesquite::render::gl {

enum class Material : std::uint8_t { Wall, UnlitWall, Liquid, Sky, SkyBox, Skin, Shell, Sprite, Beam, Particle };

// Where the shaders look for each part of a vertex.
namespace attribute {
inline constexpr GLuint position = 0;
inline constexpr GLuint texel = 1;
inline constexpr GLuint lightmap = 2;
inline constexpr GLuint normal = 3;
inline constexpr GLuint next_position = 4;
inline constexpr GLuint next_normal = 5;
inline constexpr GLuint colour = 6;
}  // namespace attribute

// Takes a vertex's position to the world.
struct Transform {
  Vec3 x{1, 0, 0};
  Vec3 y{0, 1, 0};
  Vec3 z{0, 0, 1};
  Vec3 origin;

  static Transform of(const scene::Placement& placement) {
    return {placement.axes.forward, -placement.axes.right, placement.axes.up, placement.origin};
  }
};

// What differs from one draw to the next.
struct Look {
  Material material = Material::Wall;
  bool has_holes = false;
  Transform transform;
  float opacity = 1;
  int texture_width = 1;  // In the texels that vertices count in.
  int texture_height = 1;
  float flow = 0;  // In those texels.
  Vec3 colour;     // Of a shell or a beam, from 0 to 1.
};

class WorldShaders {
 public:
  void begin_frame(const scene::LightmapWorld& world, const scene::Viewport& viewport, float gamma);
  // What black becomes with the frame's tint and gamma.
  Vec3 background() const;

  // Throws DataError.
  void use(const Look& look);
  // After `use` of a skin or a shell.
  void set_pose(const scene::MeshInstance& instance);

 private:
  struct Variant {
    Material material;
    bool has_holes;
    bool has_gamma;

    friend auto operator<=>(const Variant&, const Variant&) = default;
  };

  struct Shader {
    explicit Shader(const Variant& variant);

    Program program;
    GLint transform = program.uniform("transform");
    GLint opacity = program.uniform("opacity");
    GLint texel_size = program.uniform("texel_size");
    GLint flow = program.uniform("flow");
    GLint flat_colour = program.uniform("flat_colour");
    GLint sizing = program.uniform("sizing");
    GLint blend = program.uniform("blend");
    GLint skin_light = program.uniform("skin_light");
    std::uint64_t frame = 0;  // That of the values below which it holds.
  };

  void send_frame_values(const Program& program) const;

  std::map<Variant, Shader> shaders_;
  const Shader* in_use_ = nullptr;
  std::uint64_t frame_ = 0;

  Vec3 eye_;
  Axes sky_axes_;
  std::array<float, 16> projection_{};  // Row by row, of positions from the eye.
  Vec3 tint_;                           // Multiplied by its strength.
  float untinted_ = 1;
  float gamma_ = 1;
  float focal_length_ = 1;
  float ripple_ = 0;  // In radians.
  float drift_ = 0;   // Of the sky's back layer, in its own widths.
};

}  // namespace mesquite::render::gl
