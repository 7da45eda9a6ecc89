// The GLSL that every material's program may call on.
#pragma once

#include <array>
#include <string_view>

namespace mesquite::render::gl::shaded::glsl {

inline constexpr std::string_view shared = R"(
float fog_part(vec2 fog) { return sqrt(clamp(fog.x * fog.y, 0., 1.)); }
)";

// By Wave::Shape.
inline constexpr std::array<std::string_view, 6> wave_names{"sine", "square", "triangle", "fract", "falling", "wobble"};

inline constexpr std::string_view vertex = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 surface_st;
layout(location = 3) in vec2 lightmap_st;
layout(location = 4) in vec4 colour;
layout(location = 5) in vec2 lightmap_place;
invariant gl_Position;

void project(vec3 p, vec4 x, vec4 y, vec4 z, vec4 w, vec4 opening) {
  vec4 point = vec4(p, 1.);
  gl_Position = vec4(dot(point, x), dot(point, y), dot(point, z), dot(point, w));
  gl_ClipDistance[0] = dot(point, opening);
}

float sine(float turns) { return sin(6.2831853 * fract(turns)); }
float square(float turns) { return fract(turns) < .5 ? 1. : -1.; }
float triangle(float turns) { return abs(4. * fract(turns + .75) - 2.) - 1.; }
float falling(float turns) { return 1. - fract(turns); }
float wobble(float turns) { return sine(turns) * sine(3. * turns + .2); }

vec3 ruffled(vec3 n, vec3 p, vec4 wave) {
  vec3 turns = wave.z + p * mat3(.31, .17, .53, .47, .29, .11, .13, .59, .37);
  return normalize(n + wave.y * vec3(wobble(turns.x), wobble(turns.y), wobble(turns.z)));
}

vec2 turbulence(vec3 p, vec4 sway, float phase) {
  return sway.xy * sine((p.x + p.z) / 1024. + phase) + sway.zw * sine(p.y / 1024. + phase);
}

vec2 reflection(vec3 p, vec3 n, vec3 eye) { return .5 + reflect(normalize(p - eye), n).yz * vec2(.5, -.5); }

// The game's highlights all come from one fixed point.
float shine(vec3 p, vec3 n, vec3 eye) {
  float aim = clamp(dot(reflect(normalize(p - vec3(-960., 1980., 96.)), n), normalize(eye - p)), 0., 1.);
  return aim * aim * aim * aim;
}

// The distance as a part of that at which the fog is opaque, and the part of it that lies in the fog.
vec2 fog_at(vec3 p, vec4 thickness, vec4 surface, float eye_depth) {
  float depth = dot(vec4(p, 1.), surface);
  float inside = eye_depth >= 0. ? step(-.01, depth) : depth < 1. ? 0. : depth / (depth - eye_depth);
  return vec2(dot(vec4(p, 1.), thickness), inside);
}
)";

inline constexpr std::string_view fragment = R"(
out vec4 result;

// The game's light is a picture of a spot cast from above, which fades towards the top and bottom of its reach.
float falloff(vec3 place, vec4 light) {
  vec3 offset = (place - light.xyz) * light.w;
  float square = dot(offset.xy, offset.xy);
  return .0613 / max(square, .0613) * clamp(4.17 - 17.5 * square, 0., 1.) * clamp(2. - 2. * abs(offset.z), 0., 1.);
}
)";

}  // namespace mesquite::render::gl::shaded::glsl
