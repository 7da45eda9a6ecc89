#include "render/gl/renderer.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "render/gl/overlay_drawer.hpp"
#include "render/gl/shaded/drawer.hpp"
#include "render/gl/shaded/gamma_pass.hpp"
#include "render/gl/terrain_drawer.hpp"
#include "render/gl/world_drawer.hpp"

namespace mesquite::render::gl {
namespace {

// Whoever else uses the context may have left these otherwise.
void take_over_context(const scene::Viewport& viewport) {
  glViewport(0, 0, viewport.width, viewport.height);
  for (const GLenum feature : {GL_SCISSOR_TEST, GL_CULL_FACE, GL_DITHER}) glDisable(feature);
  glDepthMask(GL_TRUE);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

}  // namespace

bool is_emulated() {
  const auto* const text = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  const std::string_view name = text != nullptr ? text : "";
  // Zink on lavapipe also names llvmpipe.
  return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader"},
                             [&](const char* emulator) { return name.find(emulator) != std::string_view::npos; });
}

bool prefers_a_card(const scene::Frame& frame) {
  return !frame.passes.empty() && std::holds_alternative<scene::ShaderWorld>(frame.passes[0]);
}

bool can_draw(const scene::Frame& frame) {
  const auto is_overlay = [](const scene::Pass& pass) { return std::holds_alternative<scene::Overlay>(pass); };
  return !frame.passes.empty() &&
         (prefers_a_card(frame) || std::holds_alternative<scene::LightmapWorld>(frame.passes[0]) ||
          std::holds_alternative<scene::TerrainWorld>(frame.passes[0])) &&
         std::all_of(frame.passes.begin() + 1, frame.passes.end(), is_overlay);
}

struct Renderer::State {
  WorldShaders shaders;
  std::optional<WorldDrawer> world;
  std::optional<TerrainDrawer> terrain;
  std::optional<shaded::GammaPass> terrain_gamma;
  std::optional<shaded::Drawer> shader_world;
  OverlayDrawer overlays;
  std::vector<std::uint32_t> pixels_read;

  void draw_world(const scene::LightmapWorld& seen, std::span<const scene::Pass> later_passes,
                  const scene::Viewport& viewport, float gamma) {
    terrain.reset();
    shader_world.reset();
    if (!world || !world->serves(seen)) {
      world.emplace(seen);
      overlays.forget_pictures();
    }
    shaders.begin_frame(seen, viewport, gamma);
    const Vec3 background = shaders.background();
    glClearColor(background.x, background.y, background.z, 1);
    glClearDepth(1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    for (const scene::Pass& pass : later_passes) mask_hidden_pixels(std::get<scene::Overlay>(pass), viewport);
    world->draw(seen, viewport, shaders);
  }

  void draw_terrain(const scene::TerrainView& view, const scene::Viewport& viewport, float gamma) {
    world.reset();
    shader_world.reset();
    if (!terrain || !terrain->serves(view)) terrain.emplace(view);
    terrain->draw(view);
    if (gamma == 1) return;
    if (!terrain_gamma) terrain_gamma.emplace();
    glDisable(GL_DEPTH_TEST);
    terrain_gamma->draw(viewport, gamma);
  }

  void draw_shader_world(const scene::shaded::DrawList& list, const scene::Viewport& viewport, float gamma) {
    world.reset();
    terrain.reset();
    if (!shader_world) {
      shader_world.emplace();
      overlays.forget_pictures();
    }
    shader_world->draw(list, viewport, gamma);
  }
};

Renderer::Renderer() : state_(std::make_unique<State>()) {}

Renderer::~Renderer() = default;

void Renderer::draw(const scene::Frame& frame, const scene::Viewport& viewport, float gamma) {
  if (!can_draw(frame)) throw std::invalid_argument("OpenGL cannot draw this frame");
  State& state = *state_;
  take_over_context(viewport);
  const auto overlays = std::span(frame.passes).subspan(1);
  if (const auto* const terrain = std::get_if<scene::TerrainWorld>(frame.passes.data())) {
    state.draw_terrain(*terrain->view, viewport, gamma);
  } else if (const auto* const shaded = std::get_if<scene::ShaderWorld>(frame.passes.data())) {
    state.draw_shader_world(*shaded->list, viewport, gamma);
  } else {
    state.draw_world(std::get<scene::LightmapWorld>(frame.passes[0]), overlays, viewport, gamma);
  }
  for (const scene::Pass& pass : overlays)
    state.overlays.draw(std::get<scene::Overlay>(pass), *frame.palette, viewport);
}

void Renderer::finish() { glFinish(); }

void Renderer::read(const Surface& surface) {
  if (surface.format != PixelFormat::Xrgb32) throw std::invalid_argument("OpenGL's pictures have no palette");
  const std::size_t width = surface.viewport.width;
  const std::size_t height = surface.viewport.height;
  std::vector<std::uint32_t>& pixels = state_->pixels_read;
  pixels.resize(width * height);
  glReadPixels(0, 0, surface.viewport.width, surface.viewport.height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
               pixels.data());
  for (std::size_t row = 0; row < height; ++row)
    std::memcpy(surface.pixels + row * surface.pitch, &pixels[(height - 1 - row) * width], width * sizeof(pixels[0]));
}

}  // namespace mesquite::render::gl
