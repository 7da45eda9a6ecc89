#include "render/gl/shaded/drawer.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace mesquite::render::gl::shaded {
namespace {

using scene::shaded::Batch;
using scene::shaded::DrawList;
using scene::shaded::PixelArea;
using scene::shaded::Shader;
using scene::shaded::Vertex;
using scene::shaded::View;

void set_feature(GLenum feature, bool is_on) { is_on ? glEnable(feature) : glDisable(feature); }

void set_blend(scene::shaded::Blend blend) {
  constexpr std::array<GLenum, 8> factors{GL_ZERO,      GL_ONE,
                                          GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR,
                                          GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
                                          GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR};
  set_feature(GL_BLEND, blend != scene::shaded::blends::replace);
  glBlendFuncSeparate(factors[static_cast<std::size_t>(blend.source)], factors[static_cast<std::size_t>(blend.screen)],
                      GL_ZERO, GL_ONE);
}

void fill_vertices(const Buffer& buffer, std::span<const Vertex> vertices, GLenum usage) {
  glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(), usage);
}

void begin_view(const View& view, const scene::Viewport& target) {
  const auto from_bottom = [&](const PixelArea& area) { return target.height - area.y - area.height; };
  glViewport(view.area.x, from_bottom(view.area), view.area.width, view.area.height);
  glScissor(view.scissor.x, from_bottom(view.scissor), view.scissor.width, view.scissor.height);
  const PixelArea& scissor = view.scissor;
  set_feature(GL_SCISSOR_TEST, scissor.width != target.width || scissor.height != target.height);
  set_feature(GL_CLIP_DISTANCE0, view.lens && view.lens->opening.normal != Vec3{});
  if (!view.lens) return;
  glFrontFace(view.lens->is_mirrored ? GL_CCW : GL_CW);
  const float grey = view.background_grey.value_or(0);
  glClearColor(grey, grey, grey, 1);
  glDepthMask(GL_TRUE);
  glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT | (view.background_grey ? GL_COLOR_BUFFER_BIT : 0));
}

void begin_batch(const Occasion& occasion) {
  const Material& material = *occasion.batch.material;
  const bool is_deep = occasion.view.lens.has_value();
  set_feature(GL_DEPTH_TEST, occasion.tests_depth());
  set_feature(GL_POLYGON_OFFSET_FILL, is_deep && material.shader.is_decal);
  set_feature(GL_CULL_FACE, is_deep && material.shader.sides != Shader::Sides::Both);
  glCullFace(material.shader.sides == Shader::Sides::Back ? GL_FRONT : GL_BACK);
  glDepthRange(occasion.batch.is_sky ? 1 : 0, occasion.instance.is_nearest ? scene::shaded::nearest_depth_share : 1);
}

// As the other drawers expect to find it.
void restore_state(const scene::Viewport& target) {
  constexpr std::array<GLenum, 6> features{GL_BLEND,      GL_CLIP_DISTANCE0,      GL_CULL_FACE,
                                           GL_DEPTH_TEST, GL_POLYGON_OFFSET_FILL, GL_SCISSOR_TEST};
  for (const GLenum feature : features) glDisable(feature);
  glViewport(0, 0, target.width, target.height);
  glFrontFace(GL_CCW);
  glCullFace(GL_BACK);
  glDepthMask(GL_TRUE);
  glDepthRange(0, 1);
}

}  // namespace

Drawer::Drawer() {
  for (const Vertices* vertices : {&world_, &frame_}) {
    glBindVertexArray(vertices->layout.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices->buffer.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    set_attribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position));
    set_attribute(1, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, normal));
    set_attribute(2, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, texture));
    set_attribute(3, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, lightmap));
    set_attribute(4, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, colour));
    glEnableVertexAttribArray(5);
    glVertexAttribPointer(5, 2, GL_UNSIGNED_SHORT, GL_FALSE, sizeof(Vertex),
                          buffer_offset(offsetof(Vertex, lightmap_place)));
  }
}

void Drawer::send(const DrawList& list) {
  const bool is_new = source_ != list.source;
  if (is_new) {
    source_ = list.source;
    programs_.forget_materials();
    textures_ = TextureCache(list.filter);
  }
  if (is_new || world_sent_ != list.world_vertices.data())
    fill_vertices(world_.buffer, list.world_vertices, GL_STATIC_DRAW);
  world_sent_ = list.world_vertices.data();
  fill_vertices(frame_.buffer, list.triangles.vertices, GL_STREAM_DRAW);
  glBindVertexArray(frame_.layout.name());
  fill(GL_ELEMENT_ARRAY_BUFFER, indices_, list.triangles.indices, GL_STREAM_DRAW);
}

void Drawer::draw(const DrawList& list, const scene::Viewport& viewport, float power) {
  send(list);
  glClearColor(0, 0, 0, 1);
  glClearDepth(1);
  glClear(GL_COLOR_BUFFER_BIT);
  glPolygonOffset(-1, -2);
  for (const View& view : list.views) {
    begin_view(view, viewport);
    for (const Batch& batch : view.batches.of(list.batches))
      draw_batch(list, {view, batch, list.instances[batch.instance]});
  }
  restore_state(viewport);
  if (power == list.gamma) return;
  if (!gamma_) gamma_.emplace();
  gamma_->draw(viewport, power / list.gamma);
}

void Drawer::draw_batch(const DrawList& list, const Occasion& occasion) {
  const Batch& batch = occasion.batch;
  const Material& material = *batch.material;
  const int light_count = std::popcount(batch.lights);
  const auto lights = static_cast<Lights>(std::min(light_count, static_cast<int>(Lights::Many)));
  begin_batch(occasion);
  glBindVertexArray((batch.is_of_world ? world_ : frame_).layout.name());
  for (const auto& [recipe, compiled] : programs_.steps_for(material, lights, batch.fog != nullptr)) {
    compiled->program.use();
    evaluate(recipe.inputs, occasion, rows_);
    glUniform4fv(compiled->rows, static_cast<GLsizei>(rows_.size()), rows_[0].data());
    if (compiled->lights >= 0) {
      evaluate_lights(occasion.view.lights.of(list.lights), occasion, rows_);
      glUniform4fv(compiled->lights, static_cast<GLsizei>(rows_.size()), rows_[0].data());
      glUniform1i(compiled->light_count, light_count);
    }
    for (std::size_t unit = 0; unit < recipe.sampled_stages.size(); ++unit)
      textures_.bind(unit, *occasion.picture(recipe.sampled_stages[unit]));
    set_blend(recipe.blend);
    glDepthMask(recipe.writes_depth && !batch.is_sky ? GL_TRUE : GL_FALSE);
    glDepthFunc(recipe.needs_equal_depth ? GL_EQUAL : GL_LEQUAL);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(batch.indices.count), GL_UNSIGNED_INT,
                   buffer_offset(batch.indices.first * sizeof(std::uint32_t)));
  }
}

}  // namespace mesquite::render::gl::shaded
