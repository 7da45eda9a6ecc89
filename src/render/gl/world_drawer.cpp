#include "render/gl/world_drawer.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "render/gl/textures.hpp"

namespace mesquite::render::gl {
namespace {

// The nearest part of the depth buffer's range is kept for the weapon, so that no wall hides it.
constexpr double held_depth = 1.0 / 16;

}  // namespace

void WorldDrawer::draw(const scene::LightmapWorld& world, const scene::Viewport& viewport, WorldShaders& shaders) {
  gather(world, viewport);
  faces_.upload();
  bind_sky(world.sky);

  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LESS);
  glEnable(GL_PROGRAM_POINT_SIZE);
  glDisable(GL_BLEND);
  for (const Item& item : opaque_) draw(item, world.eye.origin, shaders);
  glDepthRange(held_depth, 1);
  const bool particles_blend = colouring_->is_true_colour;
  if (!particles_blend) sprites_.draw(world.particles, *colouring_, shaders);

  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  glDepthMask(GL_FALSE);
  if (particles_blend) sprites_.draw(world.particles, *colouring_, shaders);
  std::ranges::reverse(translucent_);
  for (const Item& item : translucent_) draw(item, world.eye.origin, shaders);

  faces_.end_frame();
  meshes_.end_frame();
  sprites_.end_frame();
}

void WorldDrawer::bind_sky(const std::shared_ptr<const scene::SkyBox>& box) {
  if (std::exchange(sky_, box) != box) sky_texture_ = box ? std::optional(make_cube_map(*box)) : std::nullopt;
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(Unit::Picture));
  glBindTexture(GL_TEXTURE_CUBE_MAP, sky_texture_ ? sky_texture_->name() : 0);
}

void WorldDrawer::gather(const scene::LightmapWorld& world, const scene::Viewport& viewport) {
  opaque_.clear();
  translucent_.clear();
  const scene::Frustum frustum(world, viewport);
  const auto contents_at = [&](Vec3 point) { return map_->leaves[map_->leaf_at(point)].contents; };
  const std::int32_t around_eye = contents_at(world.eye.origin);
  const auto add = [&](Thing thing, Vec3 centre, bool is_opaque, bool is_held = false) {
    const float distance = length(centre - world.eye.origin);
    if (!std::isfinite(distance)) return;
    Layer layer = is_held ? Layer::Held : Layer::WithEye;
    if (!is_held && !is_opaque && contents_at(centre) != around_eye) layer = Layer::BeyondLiquid;
    (is_opaque ? opaque_ : translucent_).push_back({layer, distance, thing});
  };

  for (const scene::PartInstance& part : world.parts) {
    if (!frustum.may_see(part)) continue;
    const auto [opaque, translucent] = faces_.add(world, part);
    const Vec3 centre = part.placement.to_world(part.map->parts[part.part].bounds.centre());
    if (opaque.count > 0) add(PartFaces{opaque}, centre, true);
    if (translucent.count > 0) add(PartFaces{translucent}, centre, false);
  }
  for (const scene::MeshInstance& mesh : world.meshes) {
    if (mesh.is_held || frustum.may_see(mesh)) add(&mesh, mesh.placement.origin, mesh.opacity >= 1, mesh.is_held);
  }
  for (const scene::SpriteInstance& sprite : world.sprites) add(&sprite, sprite.origin, sprite.opacity >= 1);
  for (const scene::Beam& beam : world.beams) add(&beam, between(beam.from, beam.to, 0.5F), beam.opacity >= 1);
  const auto [opaque, translucent] = faces_.add(world, visible_.find(world, frustum));
  opaque_.push_back({Layer::World, 0, WorldFaces{opaque}});
  translucent_.push_back({Layer::World, 0, WorldFaces{translucent}});

  const auto nearness = [](const Item& item) { return std::tuple(item.layer, item.distance); };
  std::ranges::stable_sort(opaque_, {}, nearness);
  std::ranges::stable_sort(translucent_, {}, nearness);
}

void WorldDrawer::draw(const Item& item, Vec3 eye, WorldShaders& shaders) {
  const bool is_held = item.layer == Layer::Held;
  glDepthRange(is_held ? 0 : held_depth, is_held ? held_depth : 1);
  if (const auto* const faces = std::get_if<WorldFaces>(&item.thing)) {
    faces_.draw(*faces, shaders);
  } else if (const auto* const part = std::get_if<PartFaces>(&item.thing)) {
    // Some doors lie flush with a wall. The wall wins, where otherwise the two would flicker.
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(0.05F, 4);
    faces_.draw(*part, shaders);
    glDisable(GL_POLYGON_OFFSET_FILL);
  } else if (const auto* const mesh = std::get_if<const scene::MeshInstance*>(&item.thing)) {
    meshes_.draw(**mesh, *colouring_, shaders);
  } else if (const auto* const beam = std::get_if<const scene::Beam*>(&item.thing)) {
    sprites_.draw(**beam, eye, *colouring_, shaders);
  } else {
    sprites_.draw(*std::get<const scene::SpriteInstance*>(item.thing), *colouring_, shaders);
  }
}

}  // namespace mesquite::render::gl
