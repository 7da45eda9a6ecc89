// ViewBuilder's work on entities.
#include <algorithm>
#include <cstddef>
#include <vector>

#include "scene/shaded/shapes.hpp"
#include "scene/shaded/view_builder.hpp"

namespace mesquite::scene::shaded {
namespace {

using Effect = Entity::Effect;

// Away from any world, as in a menu.
constexpr float even_light = 150;

bool asks_of_entity(const Stage& stage) {
  const auto asks = [](Stage::Tint tint) {
    return tint == Stage::Tint::Entity || tint == Stage::Tint::InverseEntity || tint == Stage::Tint::Light;
  };
  return asks(stage.colour) || asks(stage.alpha) ||
         std::ranges::count(stage.changes, TextureChange::Kind::EntityScroll, &TextureChange::kind) > 0;
}

// Its frame and its old frame. If it lacks either, both are the first.
std::array<std::size_t, 2> frames_of(const Entity& entity, const Md3& mesh) {
  const auto count = static_cast<std::int32_t>(mesh.frames.size());
  const auto wrapped = [&](std::int32_t frame) {
    return static_cast<std::size_t>(entity.effects.has(Effect::WrapsFrames) ? frame % count : frame);
  };
  const std::array frames{wrapped(entity.frame), wrapped(entity.old_frame)};
  return std::max(frames[0], frames[1]) < mesh.frames.size() ? frames : std::array<std::size_t, 2>{};
}

}  // namespace

void ViewBuilder::add_entity(const Entity& entity) {
  if (is_in_portal_ && entity.effects.has(Effect::NotInPortals)) return;
  if (entity.kind == Entity::Kind::Model) {
    const Model* const model = subject_.models.model(entity.model);
    if (model == nullptr) return;
    return model->levels.empty() ? add_map_model(entity, subject_.world->map->models[model->map_model])
                                 : add_mesh(entity, *model);
  }
  if (!is_in_portal_ && entity.effects.has(Effect::OnlyInPortals)) return;
  const Box bounds = Box{entity.origin, entity.origin}.widened(all_axes(std::abs(entity.radius)));
  const Material& material =
      entity.kind == Entity::Kind::Beam ? subject_.beam : subject_.materials[entity.shader].shown();
  const bool needs_instance =
      entity.effects.has(Effect::Nearest) || std::ranges::any_of(material.shader.stages, asks_of_entity);
  const Owner owner = needs_instance ? add_owner(entity, {})
                                     : Owner{.shader_start = material.shader.merges_entities ? 0 : entity.shader_start};
  const Start since = start();
  add_shape(entity, outlook_.lens, list_.triangles);
  submit(since, batch_for(material, owner, fog_at(bounds)), owner);
}

ViewBuilder::Owner ViewBuilder::add_owner(const Entity& entity, const Orientation& placement) {
  const bool is_nearest = entity.effects.has(Effect::Nearest);
  Instance& instance = list_.instances.emplace_back(Instance{.placement = placement,
                                                             .colour = entity.colour,
                                                             .texture_scroll = entity.texture_scroll,
                                                             .is_nearest = is_nearest});
  const Vec3 point = entity.effects.has(Effect::HasLightingOrigin) ? entity.lighting_origin : entity.origin;
  const World* const world = subject_.world;
  const LightSample even{all_axes(even_light), all_axes(even_light), world != nullptr ? world->sun : usual_sun};
  const bool has_grid = subject_.finder != nullptr && world != nullptr && world->light_grid;
  light_instance(instance, has_grid ? world->light_grid->at(point).value_or(even) : even, point, subject_.scene.lights);
  return {static_cast<std::uint32_t>(list_.instances.size() - 1), entity.shader_start, entity.shadow_plane,
          is_nearest ? Batcher::Depth::InHand : Batcher::Depth::Unknown};
}

void ViewBuilder::add_map_model(const Entity& entity, const formats::quake3::MapModel& model) {
  const Orientation placement{entity.origin, entity.axes};
  if (is_outside(to_world(placement, model.bounds), planes_)) return;
  const Owner owner = add_owner(entity, placement);
  std::vector<Light> own_lights = subject_.scene.lights;
  for (Light& light : own_lights) light.origin = to_own(placement, light.origin);
  const Vec3 own_eye = to_own(placement, outlook_.lens.eye.origin);
  for (const Surface& surface : model.surfaces.of(subject_.world->surfaces))
    add_map_surface(surface, owner, own_eye, own_lights);
}

// It is coarser once it fills less than about an eighth of the view's height.
const Model::Level& ViewBuilder::level_for(const Entity& entity, const Model& model, const Box& bounds) const {
  const Lens& lens = outlook_.lens;
  const int count = static_cast<int>(model.levels.size());
  const float distance = dot(entity.origin - lens.eye.origin, lens.eye.axes[0]);
  const float size = distance > 0 ? length(highest(bounds.high, -bounds.low)) / (distance * lens.half_height) : 1;
  const int level = std::clamp(truncated((1 - 5.0 * size) * count), 0, count - 1);
  return model.levels[std::clamp(level + std::clamp(subject_.settings.model_coarseness, -count, count), 0, count - 1)];
}

const Material* ViewBuilder::material_for(const Entity& entity, const Model::Level& level, std::size_t surface) const {
  if (entity.shader != 0) return &subject_.materials[entity.shader];
  if (const Skin* const skin = subject_.models.skin(entity.skin)) {
    for (const auto& [name, material] : skin->entries) {
      if (name.empty() || name == level.mesh.surfaces[surface].name) return material;
    }
    return &subject_.materials.placeholder();
  }
  const std::vector<const Material*>& choices = level.materials[surface];
  return choices[static_cast<std::uint32_t>(entity.skin_number) % choices.size()];
}

void ViewBuilder::add_mesh(const Entity& entity, const Model& model) {
  const Md3& finest = model.levels[0].mesh;
  const Model::Level& level = level_for(entity, model, finest.frames[frames_of(entity, finest)[0]].bounds);
  const auto [frame, old_frame] = frames_of(entity, level.mesh);
  const Box& now = level.mesh.frames[frame].bounds;
  const Box& before = level.mesh.frames[old_frame].bounds;
  const Orientation placement{entity.origin, entity.axes};
  const Box bounds = to_world(placement, Box{lowest(now.low, before.low), highest(now.high, before.high)});
  const Fog* const fog = fog_at(bounds);
  const bool is_seen = is_in_portal_ || !entity.effects.has(Effect::OnlyInPortals);
  const bool has_shadow =
      subject_.flat_shadow != nullptr && fog == nullptr && entity.effects.has(Effect::HasShadowPlane);
  if (!has_shadow && (!is_seen || is_outside(bounds, planes_))) return;

  const Owner owner = add_owner(entity, placement);
  const auto add = [&, now_frame = frame, last_frame = old_frame](std::size_t surface, const Material& material) {
    const Start since = start();
    add_pose(level.mesh.surfaces[surface], now_frame, last_frame, entity.old_part, list_.triangles);
    submit(since, batch_for(material.shown(), owner, fog), owner);
  };
  for (std::size_t surface = 0; surface < level.mesh.surfaces.size() && !list_.is_full(); ++surface) {
    const Material* const material = material_for(entity, level, surface);
    if (material == nullptr) continue;
    if (is_seen) add(surface, *material);
    if (has_shadow && material->shader.layer == layers::opaque) add(surface, *subject_.flat_shadow);
  }
}

}  // namespace mesquite::scene::shaded
