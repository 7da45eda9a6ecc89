#include "games/quake2/view/stage.hpp"

#include <cmath>
#include <optional>

#include "scene/face_light.hpp"

namespace mesquite::games::quake2 {
namespace {

constexpr float full_light = 255;

std::optional<Vec3> shell_of(Flags<Look> looks) {
  using enum Look;
  if (!looks.has_any({RedShell, GreenShell, BlueShell, DoubleDamageShell, HalfDamageShell})) return std::nullopt;
  const Vec3 base = looks.has(DoubleDamageShell) ? Vec3{0.9F, 0.7F, 0}
                    : looks.has(HalfDamageShell) ? Vec3{0.56F, 0.59F, 0.45F}
                                                 : Vec3{};
  return Vec3{looks.has(RedShell) ? 1 : base.x, looks.has(GreenShell) ? 1 : base.y, looks.has(BlueShell) ? 1 : base.z};
}

}  // namespace

void Stage::light(Vec3 origin, const Lamp& lamp) {
  constexpr float faintest = 64;
  if (lamp.radius > faintest && world_.lights.size() < most_lights && frustum_.may_see(origin, lamp.radius))
    world_.lights.push_back({origin, lamp.radius, faintest, lamp.colour});
}

Vec3 Stage::light_on(const Appearance& appearance) const {
  if (is_infrared_ && appearance.looks.has(Look::Infrared)) return {full_light, 0, 0};
  if (appearance.looks.has(Look::FullBright)) return all_axes(full_light);
  const Vec3 least = all_axes(appearance.looks.has(Look::MinimumLight) ? 24 : 0);
  const Vec3 light = highest(scene::light_at(world_, appearance.origin), least);
  if (!appearance.looks.has(Look::Glow)) return light;
  return highest(light + all_axes(static_cast<float>(24 * std::sin(7 * world_.time))), light * 0.8F);
}

scene::MeshInstance Stage::mesh_of(const Model& model, const Appearance& appearance) const {
  const auto pose = [&](int frame) {
    return static_cast<std::uint32_t>(frame) < model.mesh->poses.size() ? static_cast<std::uint32_t>(frame) : 0;
  };
  return {.mesh = model.mesh,
          .placement = {appearance.origin, axes_of(appearance.angles)},
          .poses = {pose(appearance.frames[0]), pose(appearance.frames[1])},
          .blend = appearance.blend,
          .light = light_on(appearance),
          .opacity = appearance.opacity,
          .separate_skin = appearance.own_skin ? appearance.own_skin : model.skin(appearance.skin),
          .shell = shell_of(appearance.looks),
          .label = model.label};
}

void Stage::show(const Model& model, const Appearance& appearance) {
  constexpr float shell_thickness = 4;
  if (world_.parts.size() + world_.meshes.size() + world_.sprites.size() >= most_models) return;
  const auto frame = static_cast<std::uint32_t>(appearance.frames[1]);
  if (model.map) {
    scene::PartInstance part{.map = model.map,
                             .part = model.part,
                             .placement = {appearance.origin, axes_of(appearance.angles)},
                             .opacity = appearance.opacity,
                             .turn = frame};
    if (model.part != 0 && frustum_.may_see(part)) world_.parts.push_back(std::move(part));
  } else if (model.sprite) {
    world_.sprites.push_back({model.sprite, static_cast<std::uint32_t>(frame % model.sprite->pictures.size()),
                              appearance.origin, world_.eye.axes.right, world_.eye.axes.up, appearance.opacity,
                              model.label});
  } else if (model.mesh && frustum_.may_see(appearance.origin, model.mesh->radius + shell_thickness)) {
    world_.meshes.push_back(mesh_of(model, appearance));
  }
}

void Stage::hold(const Model& model, const Appearance& appearance, bool is_left_handed) {
  if (!model.mesh) return;
  scene::MeshInstance& held = world_.meshes.emplace_back(mesh_of(model, appearance));
  held.is_held = true;
  held.is_mirrored = is_left_handed;
}

}  // namespace mesquite::games::quake2
