#include "render/gl/terrain_drawer.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"

namespace mesquite::render::gl {
namespace {

// These work out what render/software/ground/kernels.cpp does, and a test holds the two together.
constexpr std::string_view shared_source = R"(
VARYING vec3 offset;
uniform vec3 forward, right, down, sun, horizon, zenith, sunlight;
uniform vec2 half_view;

vec3 air(vec3 way, float shows_disc) {
  float height = max(way.z, 0.0);
  float off_sun = 1.0 - dot(way, sun);
  float glow = min(0.8 / (1.0 + off_sun * 90.0) + shows_disc * max(4.0 - off_sun * 16000.0, 0.0), 1.0);
  return mix(mix(horizon, zenith, height / (height + 0.25)), sunlight, glow);
}
)";

constexpr std::string_view sky_vertex = R"(
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  offset = forward + right * corner.x * half_view.x - down * corner.y * half_view.y;
  gl_Position = vec4(corner, 1.0, 1.0);
}
)";

constexpr std::string_view sky_fragment = R"(
out vec4 colour;
void main() { colour = vec4(air(normalize(offset), 1.0), 1.0); }
)";

constexpr std::string_view ground_vertex = R"(
layout(location = 0) in vec3 position;
uniform float nearest;
void main() {
  offset = position;
  float depth = dot(position, forward);
  gl_Position = vec4(vec2(dot(position, right), -dot(position, down)) / half_view, 0.99999 * depth - 2.0 * nearest, depth);
}
)";

constexpr std::string_view ground_fragment = R"(
uniform sampler2D picture;
uniform vec4 eyes_and_scales[16], lasts_and_shifts[16], wraps_and_spots[16], tints[16];
uniform vec2 fades[16];
uniform int top;
uniform float focal_length, haze_per_metre;
out vec4 colour;

vec3 filtered(int level) {
  vec4 view = eyes_and_scales[level], window = lasts_and_shifts[level], store = wraps_and_spots[level];
  vec2 place = clamp(view.xy + offset.xy * view.zw, vec2(0.0), window.xy) + window.zw;
  place -= store.xy * step(store.xy, place);
  vec3 texel = textureLod(picture, (store.zw + place + 0.5) / vec2(textureSize(picture, 0)), 0.0).rgb;
  return mix(texel, tints[level].rgb, tints[level].a);
}

void main() {
  float distance = length(offset);
  vec2 scale = eyes_and_scales[0].zw;
  float width = sqrt(scale.x * scale.y) / (gl_FragCoord.w * focal_length);
  float slant = distance * dFdy(gl_FragCoord.w) * focal_length;
  float reach = max(abs(offset.x) * scale.x, abs(offset.y) * scale.y);
  float least = 0.0;
  for (int i = 0; i < top; ++i) {
    float faded = reach * fades[i].x + fades[i].y;
    if (faded <= 0.0) break;
    least += min(faded, 1.0);
  }
  float level = min(max(log2(width) + 0.25 * log2(1.0 + slant * slant), least), float(top));
  vec3 ground = mix(filtered(int(level)), filtered(min(int(level) + 1, top)), fract(level));
  float thickness = distance * haze_per_metre;
  colour = vec4(mix(air(offset / distance, 0.0), ground, 1.0 / (1.0 + thickness + thickness * thickness)), 1.0);
}
)";
static_assert(terrain::max_levels == 16);

void use_for(const Program& program, const scene::TerrainView& view) {
  const terrain::Lens& lens = view.lens;
  program.use();
  for (const auto& [name, value] : {std::pair("forward", lens.forward),
                                    {"right", lens.right},
                                    {"down", lens.down},
                                    {"sun", view.sun},
                                    {"horizon", scene::air::horizon * (1.0F / 255)},
                                    {"zenith", scene::air::zenith * (1.0F / 255)},
                                    {"sunlight", scene::air::sunlight * (1.0F / 255)}}) {
    glUniform3f(program.uniform(name), value.x, value.y, value.z);
  }
  glUniform2f(program.uniform("half_view"), lens.centre.x / lens.focal_length, lens.centre.y / lens.focal_length);
}

}  // namespace

TerrainDrawer::TerrainDrawer(const scene::TerrainView& view)
    : landscape_(view.landscape),
      ground_(shared_source, ground_vertex, ground_fragment),
      sky_(shared_source, sky_vertex, sky_fragment) {
  const int limit = driver_limit(GL_MAX_TEXTURE_SIZE);
  int widest = 0;
  for (const scene::ColourWindow& window : view.windows) widest = std::max(widest, window.level->stride());
  const int width = std::min(2 * widest, limit);
  Shelves room(width, limit);
  for (const scene::ColourWindow& window : view.windows) {
    const std::optional<Spot> spot = room.place(window.level->stride(), window.level->wrap().y + 1);
    if (!spot)
      throw DataError("OpenGL", "the driver has no texture large enough for the terrain", "Ask for less --memory.");
    copies_.push_back({*spot, std::vector<std::uint32_t>(window.level->slots.size())});
  }
  bind(Unit::Picture, atlas_);
  set_sampling(GL_LINEAR, GL_LINEAR, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, room.used_height(), 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, nullptr);

  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertex_buffer_.name());
  set_attribute(0, 3, GL_FLOAT, sizeof(Vec3), 0);
}

void TerrainDrawer::send_new_pages(const terrain::Clipmap::Level& level, Copy& copy) {
  using terrain::page_side;
  const auto send = [&](int x, int y, int width, int height) {
    glTexSubImage2D(GL_TEXTURE_2D, 0, copy.spot.x + x, copy.spot.y + y, width, height, GL_BGRA,
                    GL_UNSIGNED_INT_8_8_8_8_REV, &level.texels[y * level.stride() + x]);
  };
  glPixelStorei(GL_UNPACK_ROW_LENGTH, level.stride());
  bool has_changed = false;
  for (int slot = 0; slot < std::ssize(level.slots); ++slot) {
    if (std::exchange(copy.changes[slot], level.slots[slot].changes) == level.slots[slot].changes) continue;
    send(slot % level.window.x * page_side, slot / level.window.x * page_side, page_side, page_side);
    has_changed = true;
  }
  if (has_changed) {
    send(level.wrap().x, 0, 1, level.wrap().y);
    send(0, level.wrap().y, level.stride(), 1);
  }
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void TerrainDrawer::set_windows(const scene::TerrainView& view) const {
  const auto set_each = [&](const char* name, auto& send, const auto& values_of) {
    std::vector<float> values;
    for (std::size_t level = 0; level < view.windows.size(); ++level)
      std::ranges::copy(values_of(view.windows[level], level), std::back_inserter(values));
    send(ground_.uniform(name), static_cast<GLsizei>(view.windows.size()), values.data());
  };
  const auto four = [](auto... values) { return std::array{static_cast<float>(values)...}; };
  using Window = const scene::ColourWindow&;
  set_each("eyes_and_scales", glUniform4fv,
           [&](Window w, auto) { return four(w.eye.x, w.eye.y, w.scale.x, w.scale.y); });
  set_each("lasts_and_shifts", glUniform4fv,
           [&](Window w, auto) { return four(w.last.x, w.last.y, w.shift.x, w.shift.y); });
  set_each("wraps_and_spots", glUniform4fv, [&](Window w, std::size_t level) {
    return four(w.level->wrap().x, w.level->wrap().y, copies_[level].spot.x, copies_[level].spot.y);
  });
  set_each("tints", glUniform4fv, [&](Window, std::size_t level) {
    const std::uint32_t tint = scene::level_tints[level % scene::level_tints.size()];
    return four((tint >> 16) / 255.0, (tint >> 8 & 0xFF) / 255.0, (tint & 0xFF) / 255.0, view.tints_levels ? 0.375 : 0);
  });
  set_each("fades", glUniform2fv, [](Window w, auto) { return std::array{w.fade_slope, w.fade_start}; });
  glUniform1i(ground_.uniform("top"), static_cast<GLint>(view.windows.size()) - 1);
}

void TerrainDrawer::draw_patches(const scene::TerrainView& view) {
  vertices_.clear();
  indices_.clear();
  for (const terrain::Patch& patch : view.patches) {
    const auto first = static_cast<std::uint32_t>(vertices_.size());
    vertices_.insert(vertices_.end(), patch.vertices.begin(), patch.vertices.end());
    patch.for_each_triangle(
        [&](int a, int b, int c) { indices_.insert(indices_.end(), {first + a, first + b, first + c}); });
  }
  glBindVertexArray(layout_.name());
  fill(GL_ARRAY_BUFFER, vertex_buffer_, vertices_, GL_STREAM_DRAW);
  fill(GL_ELEMENT_ARRAY_BUFFER, index_buffer_, indices_, GL_STREAM_DRAW);
  glEnable(GL_CULL_FACE);
  glFrontFace(GL_CW);
  glCullFace(GL_BACK);
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(indices_.size()), GL_UNSIGNED_INT, nullptr);
  glFrontFace(GL_CCW);
  glDisable(GL_CULL_FACE);
}

void TerrainDrawer::draw(const scene::TerrainView& view) {
  bind(Unit::Picture, atlas_);
  for (std::size_t level = 0; level < copies_.size(); ++level)
    send_new_pages(*view.windows[level].level, copies_[level]);

  glClearDepth(1);
  glClear(GL_DEPTH_BUFFER_BIT);
  glDisable(GL_BLEND);
  glEnable(GL_DEPTH_TEST);
  // Far away, depths can be equal. The nearer grid is drawn first, and keeps them.
  glDepthFunc(GL_LESS);
  use_for(ground_, view);
  set_windows(view);
  glUniform1f(ground_.uniform("nearest"), view.lens.nearest);
  glUniform1f(ground_.uniform("focal_length"), view.lens.focal_length);
  glUniform1f(ground_.uniform("haze_per_metre"), view.haze_per_metre);
  draw_patches(view);

  glDepthFunc(GL_LEQUAL);
  use_for(sky_, view);
  glBindVertexArray(no_vertices_.name());
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace mesquite::render::gl
