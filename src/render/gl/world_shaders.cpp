#include "render/gl/world_shaders.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <string>

#include <fmt/core.h>

#include "scene/face_light.hpp"
#include "scene/visible_faces.hpp"

namespace mesquite::render::gl {
namespace {

constexpr std::array material_names{"WALL", "UNLIT_WALL", "LIQUID", "SKY",  "SKY_BOX",
                                    "SKIN", "SHELL",      "SPRITE", "BEAM", "PARTICLE"};

constexpr std::string_view varyings = R"(
#if defined(SKY) || defined(SKY_BOX)
VARYING vec3 ray;
#elif !defined(PARTICLE)
VARYING vec2 place;
#endif
#if defined(WALL)
VARYING vec2 lightmap_place;
#elif defined(LIQUID)
VARYING vec2 phase;
#elif defined(SKIN)
VARYING vec3 light;
#elif defined(PARTICLE)
flat VARYING vec4 own_colour;
#endif
uniform vec2 texel_size;
)";

constexpr std::string_view vertex_shader = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec2 lightmap;
layout(location = 3) in vec3 normal;
layout(location = 4) in vec3 next_position;
layout(location = 5) in vec3 next_normal;
layout(location = 6) in vec4 colour;
uniform mat4 projection;
uniform mat4x3 transform;
uniform mat3 sky_axes;
uniform vec3 skin_light[3], sizing[4];
uniform float blend, focal_length, ripple, flow;
invariant gl_Position;  // Faces of different materials must meet without cracks.

void main() {
#if defined(SKIN) || defined(SHELL)
  vec3 own = mix(position * sizing[0] + sizing[1], next_position * sizing[2] + sizing[3], blend);
  vec3 outwards = mix(normal, next_normal, blend);
#else
  vec3 own = position;
#endif
#if defined(SKIN)
  light = skin_light[0] + skin_light[1] * max(0.0, dot(outwards, skin_light[2]));
#elif defined(SHELL)
  own += outwards * SHELL_THICKNESS;
#endif
  vec3 from_eye = transform * vec4(own, 1);
  gl_Position = projection * vec4(from_eye, 1);

#if defined(SKY)
  ray = from_eye * vec3(1, 1, 3);
#elif defined(SKY_BOX)
  ray = from_eye * sky_axes;
#elif defined(PARTICLE)
  own_colour = colour;
  // A unit wide, and more with distance so that it stays in sight.
  gl_PointSize = max(1.5, focal_length * (1.0 / max(gl_Position.w, 16.0) + 0.004));
#else
  place = (texel + vec2(flow, 0)) * texel_size;
#endif
#if defined(WALL)
  lightmap_place = lightmap;
#elif defined(LIQUID)
  phase = (texel.yx + vec2(0, flow)) * (radians(360.0) / 128.0) + ripple;
#endif
}
)";

constexpr std::string_view fragment_shader = R"(
#if defined(SKY_BOX)
uniform samplerCube picture;
#else
uniform sampler2D picture, second;
#endif
uniform vec3 flat_colour;
uniform vec4 tint;
uniform float opacity, gamma, drift;
out vec4 pixel;
const float byte_to_128ths = 255.0 / 128.0;

void main() {
#if defined(SKY)
  vec2 overhead = ray.xy * (inversesqrt(dot(ray, ray)) * (378.0 / 128.0));
  vec4 front = texture(second, overhead + 2.0 * drift);
  vec4 texel = mix(texture(picture, overhead + drift), front, min(front.a * byte_to_128ths, 1.0));
#elif defined(SKY_BOX)
  vec4 texel = texture(picture, ray);
#elif defined(SHELL) || defined(BEAM)
  vec4 texel = vec4(flat_colour, 1);
#elif defined(LIQUID)
  vec4 texel = texture(picture, place + (8.0 + 8.0 * sin(phase)) * texel_size);
#elif defined(PARTICLE)
  vec4 texel = vec4(own_colour.rgb, 0.75 - distance(gl_PointCoord, vec2(0.5)));
#else
  vec4 texel = texture(picture, place);
#endif
#if HAS_HOLES
  if (texel.a < 0.25) discard;
#endif

  vec3 colour = texel.rgb;
#if defined(WALL)
  vec3 light = texture(second, lightmap_place).rgb * byte_to_128ths;
#endif
#if defined(WALL) || defined(SKIN)
  float glow = max(0.0, texel.a * (255.0 / 127.0) - 128.0 / 127.0);
  colour = min(colour * mix(light, vec3(1), glow), 1.0);
#endif
  colour = colour * tint.a + tint.rgb;
#if HAS_GAMMA
  colour = pow(colour, vec3(gamma));
#endif
  pixel = vec4(colour, opacity);
#if defined(PARTICLE)
  pixel.a = own_colour.a;
#endif
}
)";

constexpr float nearest_seen = 2;
constexpr float full_turn = 2 * std::numbers::pi_v<float>;

// From 0 to 1. A float would lose the fraction after some hours of play.
float fraction_of(double turns) { return std::isfinite(turns) ? static_cast<float>(turns - std::floor(turns)) : 0; }

float within_unit(float value) { return value > 0 ? std::min(value, 1.0F) : 0; }

// It only ever narrows the view, so nothing that was culled comes into it.
scene::Lens lens_of(const scene::LightmapWorld& world) {
  constexpr float depth = 0.02F;
  constexpr double sways_per_second = 0.25;
  scene::Lens lens = world.lens;
  if (world.is_submerged) {
    const float sway = std::sin(full_turn * fraction_of(world.time * sways_per_second));
    lens.focal_x *= 1 + depth * (1 + sway);
    lens.focal_y *= 1 + depth * (1 - sway);
  }
  return lens;
}

// Nothing is too far away to be seen.
std::array<float, 16> projection_of(const Axes& axes, const scene::Lens& lens, const scene::Viewport& viewport) {
  const float half_width = static_cast<float>(viewport.width) / 2;
  const float half_height = static_cast<float>(viewport.height) / 2;
  const Vec3 x = axes.right * (lens.focal_x / half_width) + axes.forward * (lens.centre_x / half_width - 1);
  const Vec3 y = axes.up * (lens.focal_y / half_height) + axes.forward * (1 - lens.centre_y / half_height);
  const Vec3 z = axes.forward;
  return {x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, -2 * nearest_seen, z.x, z.y, z.z, 0};
}

template <class... Vectors>
std::array<float, 3 * sizeof...(Vectors)> as_floats(Vectors... vectors) {
  return std::bit_cast<std::array<float, 3 * sizeof...(Vectors)>>(std::array{vectors...});
}

}  // namespace

WorldShaders::Shader::Shader(const Variant& variant)
    : program(fmt::format("#define {}\n#define HAS_HOLES {:d}\n#define HAS_GAMMA {:d}\n#define SHELL_THICKNESS {}\n{}",
                          material_names[static_cast<int>(variant.material)], variant.has_holes, variant.has_gamma,
                          scene::shell_thickness, varyings),
              vertex_shader, fragment_shader) {}

void WorldShaders::begin_frame(const scene::LightmapWorld& world, const scene::Viewport& viewport, float gamma) {
  ++frame_;
  in_use_ = nullptr;
  const scene::Lens lens = lens_of(world);
  eye_ = world.eye.origin;
  sky_axes_ = world.sky_axes;
  projection_ = projection_of(world.eye.axes, lens, viewport);
  focal_length_ = lens.focal_x;
  const float strength = within_unit(world.tint_strength);
  tint_ = Vec3{within_unit(world.tint.x), within_unit(world.tint.y), within_unit(world.tint.z)} * strength;
  untinted_ = 1 - strength;
  gamma_ = world.gamma * gamma;
  if (!std::isfinite(gamma_) || gamma_ <= 0) gamma_ = 1;
  ripple_ = full_turn * fraction_of(world.time * 20 / 128);
  drift_ = fraction_of(world.time * 8 / 128);
}

Vec3 WorldShaders::background() const {
  return {std::pow(tint_.x, gamma_), std::pow(tint_.y, gamma_), std::pow(tint_.z, gamma_)};
}

void WorldShaders::use(const Look& look) {
  const Variant variant{look.material, look.has_holes, gamma_ != 1};
  Shader& shader = shaders_.try_emplace(variant, variant).first->second;
  if (std::exchange(in_use_, &shader) != &shader) shader.program.use();
  if (std::exchange(shader.frame, frame_) != frame_) send_frame_values(shader.program);

  const auto& [x, y, z, origin] = look.transform;
  glUniformMatrix4x3fv(shader.transform, 1, GL_FALSE, as_floats(x, y, z, origin - eye_).data());
  glUniform1f(shader.opacity, within_unit(look.opacity));
  glUniform2f(shader.texel_size, 1 / static_cast<float>(look.texture_width),
              1 / static_cast<float>(look.texture_height));
  glUniform1f(shader.flow, look.flow);
  glUniform3f(shader.flat_colour, within_unit(look.colour.x), within_unit(look.colour.y), within_unit(look.colour.z));
}

// The shader reads a position's bytes as fractions of 255.
void WorldShaders::set_pose(const scene::MeshInstance& instance) {
  const formats::Mesh::Pose& from = instance.mesh->poses[instance.poses[0]];
  const formats::Mesh::Pose& to = instance.mesh->poses[instance.poses[1]];
  const auto [hue, ambient, shade, towards] = scene::skin_light_of(instance);
  glUniform1f(in_use_->blend, within_unit(instance.blend));
  glUniform3fv(in_use_->sizing, 4, as_floats(from.scale * 255, from.offset, to.scale * 255, to.offset).data());
  glUniform3fv(in_use_->skin_light, 3, as_floats(hue * ambient, hue * shade, towards).data());
}

void WorldShaders::send_frame_values(const Program& program) const {
  glUniformMatrix4fv(program.uniform("projection"), 1, GL_TRUE, projection_.data());
  glUniformMatrix3fv(program.uniform("sky_axes"), 1, GL_FALSE,
                     as_floats(sky_axes_.right, sky_axes_.up, sky_axes_.forward).data());
  glUniform4f(program.uniform("tint"), tint_.x, tint_.y, tint_.z, untinted_);
  glUniform1f(program.uniform("gamma"), gamma_);
  glUniform1f(program.uniform("focal_length"), focal_length_);
  glUniform1f(program.uniform("ripple"), ripple_);
  glUniform1f(program.uniform("drift"), drift_);
}

}  // namespace mesquite::render::gl
