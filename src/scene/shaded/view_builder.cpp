#include "scene/shaded/view_builder.hpp"

#include <algorithm>
#include <cmath>

#include "scene/shaded/reshaping.hpp"

namespace mesquite::scene::shaded {
namespace {

// A surface may be a little off its plane, or be moved off it by a deform.
constexpr float facing_slack = 8;
constexpr std::size_t most_skies = 8;

bool faces_away(const Surface& surface, Shader::Sides sides, Vec3 eye) {
  const float height = dot(surface.plane.normal, eye) - surface.plane.distance;
  return sides != Shader::Sides::Both && (sides == Shader::Sides::Front ? height : -height) < -facing_slack;
}

std::uint32_t lights_on(const Surface& surface, const Shader& shader, std::span<const Light> lights) {
  if (!shader.takes_lights || shader.layer > layers::opaque) return 0;
  std::uint32_t bits = 0;
  for (std::size_t number = 0; number < lights.size(); ++number) {
    const Light& light = lights[number];
    if (light.reach().touches(surface.bounds) && std::abs(surface.plane.height_of(light.origin)) < light.radius)
      bits |= 1U << number;
  }
  return bits;
}

}  // namespace

ViewBuilder::ViewBuilder(const Subject& subject, const Outlook& outlook, bool is_in_portal, Batcher& batcher,
                         DrawList& list)
    : subject_(subject), outlook_(outlook), is_in_portal_(is_in_portal), batcher_(batcher), list_(list) {
  const std::array<Plane, 4> sides = outlook.lens.sides(outlook.window);
  planes_.assign(sides.begin(), sides.end());
  if (is_in_portal) planes_.push_back(outlook.lens.opening);
}

Range ViewBuilder::build() {
  const std::size_t first_index = list_.triangles.indices.size();
  batcher_.begin(subject_.settings.takes_shortcuts);
  if (subject_.finder != nullptr) add_world();
  for (const Entity& entity : subject_.scene.entities) {
    if (!list_.is_full()) add_entity(entity);
  }
  for (const Scene::Polygon& polygon : subject_.scene.polygons) add_polygon(polygon);
  add_skies();
  return batcher_.finish(
      subject_.world != nullptr ? subject_.world->triangles.indices : std::span<const std::uint32_t>{}, first_index,
      list_);
}

Batch ViewBuilder::batch_for(const Material& material, const Owner& owner, const Fog* fog) const {
  const double seconds = subject_.camera.milliseconds / 1000.0 - owner.shader_start - material.clock_start;
  const float last = material.shader.last_time;
  return {.material = &material,
          .instance = owner.instance,
          .fog = fog,
          .seconds = last != 0 ? std::min<double>(seconds, last) : seconds};
}

void ViewBuilder::submit(Start since, Batch batch, const Owner& owner) {
  reshape(batch.material->shader, {subject_.camera, outlook_.lens, list_.instances[owner.instance], owner.shadow_plane},
          since.vertex, since.index, list_.triangles);
  batch.indices = range_from(since.index, list_.triangles.indices.size());
  batcher_.add(batch, owner.depth);
}

void ViewBuilder::add_world() {
  const Vec3 eye = outlook_.lens.eye.origin;
  for (const Surface* surface :
       subject_.finder->in_sight(eye, outlook_.source, subject_.camera.hidden_areas, planes_)) {
    if (!is_outside(surface->bounds, planes_) || !surface->material->shown().shader.deforms.empty())
      add_map_surface(*surface, {.depth = Batcher::Depth::World}, eye, subject_.scene.lights);
  }
}

void ViewBuilder::add_map_surface(const Surface& surface, const Owner& owner, Vec3 own_eye,
                                  std::span<const Light> own_lights) {
  const Material& material = surface.material->shown();
  const Shader& shader = material.shader;
  if (surface.indices.count == 0 || faces_away(surface, shader.sides, own_eye)) return;
  const World& world = *subject_.world;
  const Orientation& placement = list_.instances[owner.instance].placement;
  if (shader.sky) return uncover_sky(surface, placement);
  if (shader.layer == layers::portal && !is_in_portal_ && !portal_ && subject_.settings.has_sky)
    portal_ =
        look_through(world, surface, placement, outlook_.lens, subject_.scene.entities, subject_.camera.milliseconds);

  Batch batch = batch_for(material, owner, surface.fog);
  batch.lights = lights_on(surface, shader, own_lights);
  if (!needs_reshaping(shader)) {
    batch.indices = surface.indices;
    batch.is_of_world = true;
    return batcher_.add(batch, owner.depth);
  }
  if (list_.is_full()) return;
  const Start since = start();
  for (const Vertex& vertex : surface.vertices.of(world.triangles.vertices)) list_.triangles.vertices.push_back(vertex);
  for (const std::uint32_t index : surface.indices.of(world.triangles.indices))
    list_.triangles.indices.push_back(static_cast<std::uint32_t>(since.vertex) + index - surface.vertices.first);
  submit(since, batch, owner);
}

void ViewBuilder::uncover_sky(const Surface& surface, const Orientation& placement) {
  if (!subject_.settings.has_sky) return;
  const Material* const material = &surface.material->shown();
  auto sky = std::ranges::find_if(
      skies_, [&](const SkyInSight& other) { return other.material == material && other.fog == surface.fog; });
  if (sky == skies_.end() && skies_.size() == most_skies) return;
  if (sky == skies_.end()) sky = skies_.insert(sky, {material, surface.fog, SkyBox(outlook_.lens.eye.origin)});
  const Triangles& world = subject_.world->triangles;
  const std::span<const std::uint32_t> indices = surface.indices.of(world.indices);
  const auto corner = [&](std::size_t i) { return to_world(placement, world.vertices[indices[i]].position); };
  for (std::size_t i = 0; i < indices.size(); i += 3) {
    piece_.assign(corner(i), corner(i + 1), corner(i + 2));
    if (piece_.keep_front(planes_)) sky->box.uncover(piece_.points());
  }
}

void ViewBuilder::add_skies() {
  for (const SkyInSight& sky : skies_) {
    for (std::size_t face = 0; face < sky_faces.size(); ++face) {
      const Start since = start();
      sky.box.add_face(face, sky.material->shader.sky ? sky.material->shader.sky->cloud_height : 0, list_.triangles);
      Batch batch = batch_for(*sky.material, {}, sky.fog);
      batch.material = sky.material->sky_faces[face];
      batch.is_sky = true;
      submit(since, batch, {});
    }
  }
}

void ViewBuilder::add_polygon(const Scene::Polygon& polygon) {
  const std::span<const PolygonVertex> vertices = polygon.vertices.of(subject_.scene.vertices);
  const Material& material = subject_.materials[polygon.shader].shown();
  Box bounds{vertices[0].position, vertices[0].position};
  for (const PolygonVertex& vertex : vertices)
    bounds = {lowest(bounds.low, vertex.position), highest(bounds.high, vertex.position)};
  if (list_.is_full() || (material.shader.deforms.empty() && is_outside(bounds, planes_))) return;

  const Start since = start();
  const auto first = static_cast<std::uint32_t>(since.vertex);
  for (const PolygonVertex& vertex : vertices)
    list_.triangles.vertices.push_back({vertex.position, {0, 0, 1}, vertex.texture, {}, vertex.colour});
  for (std::uint32_t corner = 2; corner < vertices.size(); ++corner)
    list_.triangles.indices.insert(list_.triangles.indices.end(), {first, first + corner - 1, first + corner});
  submit(since, batch_for(material, {}, fog_at(bounds)), {});
}

}  // namespace mesquite::scene::shaded
