#include "scene/shaded/occasion.hpp"

#include <span>

#include "scene/shaded/animation.hpp"

namespace mesquite::scene::shaded {
namespace {

Gauge height_above(const Plane& plane, const Orientation& placement) {
  return {along(placement.axes, plane.normal), plane.height_of(placement.origin)};
}

Gauge distance_along(Vec3 way, const Lens& lens, const Orientation& placement) {
  return {along(placement.axes, way), dot(way, placement.origin - lens.eye.origin)};
}

}  // namespace

Projection Occasion::projection() const {
  const Lens& lens = *view.lens;
  return {.right = distance_along(lens.eye.axes[1] * (-1 / lens.half_width), lens, instance.placement),
          .up = distance_along(lens.eye.axes[2] * (1 / lens.half_height), lens, instance.placement),
          .distance = distance_along(lens.eye.axes[0], lens, instance.placement),
          .opening = height_above(lens.opening, instance.placement)};
}

FogGauges Occasion::fog() const {
  const Lens lens = view.lens.value_or(Lens{});
  return {.thickness = distance_along(lens.eye.axes[0] * (1 / batch.fog->depth), lens, instance.placement),
          .depth = height_above(batch.fog->surface, instance.placement),
          .eye_depth = batch.fog->surface.height_of(lens.eye.origin)};
}

Vec3 Occasion::eye() const { return to_own(instance.placement, view.lens.value_or(Lens{}).eye.origin); }

Turbulence Occasion::turbulence(const Stage& stage, std::size_t change) const {
  // The changes that follow it act on what it adds, too.
  const TextureMatrix later = matrix_at(std::span(stage.changes).subspan(change), instance, batch.seconds);
  const Wave& wave = stage.changes[change].wave;
  const float size = wave.amplitude;
  return {{later.s.x * size, later.t.x * size, later.s.y * size, later.t.y * size}, phase_at(wave, batch.seconds)};
}

std::array<float, 2> Occasion::lightmap_share(std::size_t stage) const {
  const Image& atlas = batch.material->frames[stage][0]->image;
  constexpr float side = formats::quake3::lightmap_side;
  return {side / static_cast<float>(atlas.width), side / static_cast<float>(atlas.height)};
}

const Texture* Occasion::picture(std::size_t stage) const {
  const auto& frames = batch.material->frames[stage];
  if (frames.size() == 1) return frames[0];
  return frames.empty() ? nullptr
                        : frames[frame_at(batch.material->shader.stages[stage], frames.size(), batch.seconds)];
}

}  // namespace mesquite::scene::shaded
