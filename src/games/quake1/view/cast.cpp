#include "games/quake1/view/cast.hpp"

#include <algorithm>
#include <numeric>

#include "base/tolerance.hpp"
#include "scene/face_light.hpp"

namespace mesquite::games::quake1 {
namespace {

using formats::quake::MeshFlag;
using Kind = message::Effect::Kind;

constexpr double thinking_seconds = 0.1;
constexpr std::size_t most_lights = 64;
constexpr std::size_t most_beams = 64;
constexpr std::size_t most_instances = 4096;

bool has(const Model& model, MeshFlag flag) {
  return model.mesh && (model.mesh->flags & static_cast<std::uint32_t>(flag)) != 0;
}

// The second half of the palette runs from light to dark.
formats::ColourMap clothes_of(std::uint8_t colours) {
  constexpr int shirt = 16;
  constexpr int trousers = 96;
  formats::ColourMap map;
  std::iota(map.begin(), map.end(), 0);
  for (const auto& [first, row] : {std::pair(shirt, colours / 16), std::pair(trousers, colours % 16)}) {
    for (int shade = 0; shade < 16; ++shade) map[first + shade] = row * 16 + (row < 8 ? shade : 15 - shade);
  }
  return map;
}

// From 0 to 31, and the same for the whole of a step.
float flicker(double now, std::size_t entity) {
  return static_cast<float>(brush::Random{
      (static_cast<std::uint32_t>(truncated(now * steps_per_second)) + entity * 977) * 0x9E3779B97F4A7C15U}
                                .below(32));
}

scene::SpriteInstance sprite_instance(const Model& model, const Looks& looks, const scene::LightmapWorld& world) {
  using enum formats::Sprite::Facing;
  const formats::Sprite& sprite = *model.sprite;
  Axes axes = world.eye.axes;
  if (sprite.facing == Fixed) axes = axes_of(looks.angles);
  if (sprite.facing == ScreenUpright || sprite.facing == EyeUpright) {
    const Vec3 away = sprite.facing == EyeUpright ? looks.origin - world.eye.origin : axes.forward;
    axes = {.right = normalised({away.y, -away.x, 0})};
  }
  if (const Vec3 roll = heading(looks.angles.z); sprite.facing == ScreenRolled)
    axes = {.right = axes.right * roll.x + axes.up * roll.y, .up = axes.up * roll.x - axes.right * roll.y};
  const float scale = static_cast<float>(looks.scale) / Looks::usual_scale;
  return {.sprite = model.sprite,
          .picture = formats::loop_numbered(sprite.frames, looks.frame).at(world.time),
          .origin = looks.origin,
          .right = axes.right * scale,
          .up = axes.up * scale,
          .label = model.label};
}

}  // namespace

const Model& Cast::model_named(std::string_view path) {
  const auto [entry, is_new] = beam_models_.try_emplace(path);
  if (is_new) entry->second = or_warning(assets_.warn(), [&] { return assets_.model(path); });
  return entry->second;
}

void Cast::follow(Track& track, const message::Update& update, const Preferences& preferences) const {
  constexpr float longest_move = 100;
  const Looks before = std::exchange(track.looks, update.looks);
  const Looks& now = track.looks;
  const bool is_same = std::exchange(track.last_seen, sightings_) == sightings_ - 1 && before.model == now.model;
  const Vec3 leap = highest(now.origin - before.origin, before.origin - now.origin);
  const double time = client_.level.time;

  if (!is_same || std::max({leap.x, leap.y, leap.z}) > longest_move) {
    track.move = {};
    track.moved_at = 0;
  } else if (before.origin != now.origin || before.angles != now.angles) {
    // A monster's stride takes as long as the wait before it.
    const double waited = std::min(time - std::exchange(track.moved_at, time), thinking_seconds);
    track.move = {before, last_snapshot_time_,
                  std::max(time - last_snapshot_time_, update.walks && preferences.smooths_steps ? waited : 0)};
  }
  // A muzzle's flame must not be seen sliding out of the gun.
  if (!is_same || !preferences.blends_poses || (now.effects & effect::muzzle_flash) != 0) {
    track.frame = {};
  } else if (before.frame != now.frame) {
    track.frame = {before.frame, last_snapshot_time_, thinking_seconds};
  }
}

void Cast::observe(const Preferences& preferences) {
  const KnownLevel& level = client_.level;
  particles_.set_time(client_.previous_clock);
  std::erase_if(flashes_, [&](const Flash& old) { return old.dies < client_.previous_clock; });
  std::erase_if(beams_, [&](const auto& old) { return old.second.dies < client_.previous_clock; });

  if (std::exchange(snapshots_, level.snapshots) != level.snapshots) {
    ++sightings_;
    last_snapshot_time_ = std::max(last_snapshot_time_, level.time - thinking_seconds);
    in_view_.clear();
    Looks held{
        .model = level.status.weapon_model, .frame = level.status.weapon_frame, .alpha = level.status.weapon_alpha};
    for (const message::Update& update : level.entities) {
      if (update.entity >= tracks_.size()) tracks_.resize(update.entity + 1);
      if (tracks_[update.entity].last_seen != sightings_) in_view_.push_back(update.entity);
      follow(tracks_[update.entity], update, preferences);
      if (update.entity == level.view_entity) held.effects = update.looks.effects;
      if ((update.looks.effects & effect::muzzle_flash) == 0) continue;
      const Vec3 muzzle = update.looks.origin + Vec3{0, 0, 16} + axes_of(update.looks.angles).forward * 18;
      std::erase_if(flashes_,
                    [&](const Flash& old) { return old.fading == 0 && length(old.light.origin - muzzle) < 64; });
      flash({{muzzle, 200 + flicker(client_.clock, update.entity), 32},
             0,
             client_.previous_clock,
             client_.previous_clock + thinking_seconds});
    }
    follow(weapon_, {.looks = held}, preferences);
    last_snapshot_time_ = level.time;
  }

  for (const std::size_t entity : in_view_) {
    if (const Model& model = props_.model(tracks_[entity].looks.model); model.mesh && model.mesh->flags != 0)
      particles_.trail(model.mesh->flags, looks_at(entity, client_.previous_clock).origin,
                       looks_at(entity, client_.clock).origin);
  }
}

void Cast::flash(const Flash& flash) {
  if (flashes_.size() < most_lights) flashes_.push_back(flash);
}

void Cast::show(const message::Effect& effect) {
  const double now = client_.previous_clock;
  particles_.burst(effect);
  if (effect.kind == Kind::Explosion || effect.kind == Kind::ColouredExplosion)
    flash({{effect.origin, 350}, 300, now, now + 0.5});
  if (!effect.is_beam() || (beams_.size() >= most_beams && !beams_.contains(effect.owner))) return;
  const std::string_view path = effect.kind == Kind::Lightning1   ? "progs/bolt.mdl"
                                : effect.kind == Kind::Lightning2 ? "progs/bolt2.mdl"
                                : effect.kind == Kind::Lightning3 ? "progs/bolt3.mdl"
                                                                  : "progs/beam.mdl";
  beams_[effect.owner] = {&model_named(path), effect.origin, effect.end, now + 0.2};
}

void Cast::show(const message::Particles& puff) {
  const auto [x, y, z] = puff.direction;
  particles_.puff(puff.origin, Vec3{static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)} * (1.0F / 16),
                  puff.colour, puff.count);
}

// A moment just before a snapshot's predecessor is reached by running the move backwards.
Looks Cast::looks_at(std::size_t entity, double now) const {
  if (entity >= tracks_.size()) return {};
  const Track& track = tracks_[entity];
  Looks looks = track.looks;
  if (const float part = std::max(track.move.part_at(now), -1.0F); part < 1) {
    looks.origin = between(track.move.from.origin, looks.origin, part);
    looks.angles = between_angles(track.move.from.angles, looks.angles, part);
  }
  return looks;
}

void Cast::add(const Model& model, const Looks& looks, const Change<std::uint16_t>& frame, std::size_t entity,
               const scene::Frustum* frustum, scene::LightmapWorld& world) const {
  const float opacity = looks.alpha == 0 ? 1 : static_cast<float>(looks.alpha - 1) / 254;
  if (opacity == 0 ||
      (frustum != nullptr && world.parts.size() + world.meshes.size() + world.sprites.size() >= most_instances))
    return;
  if (model.bsp) {
    scene::PartInstance part{model.map(), model.part, {looks.origin, axes_of(looks.angles)}, looks.frame != 0, opacity};
    part.label = model.label;
    // The map itself is drawn already.
    if (frustum != nullptr && (model.bsp != client_.world.bsp || model.part != 0) && frustum->may_see(part))
      world.parts.push_back(std::move(part));
  } else if (model.sprite) {
    world.sprites.emplace_back(sprite_instance(model, looks, world)).opacity = opacity;
  } else if (model.mesh) {
    const formats::Mesh& mesh = *model.mesh;
    const float scale = static_cast<float>(looks.scale) / Looks::usual_scale;
    if (frustum != nullptr && !frustum->may_see(looks.origin, mesh.radius * scale)) return;
    const double time = world.time + (mesh.keeps_own_time ? static_cast<double>(entity * 37 % 100) / 100 : 0);
    const float yaw =
        has(model, MeshFlag::Spins) ? static_cast<float>(std::fmod(100 * world.time, 360)) : looks.angles.y;
    const auto pose = [&](std::size_t number) { return formats::loop_numbered(mesh.frames, number).at(time); };
    const bool is_dressed = looks.wearer >= 1 && looks.wearer <= clothes_.size();
    // Players and their weapons are never quite black.
    const float least_light = frustum == nullptr ? 24 : is_dressed ? 8 : 0;
    // A mesh's pitch is the other way round from everything else's.
    world.meshes.push_back({.mesh = model.mesh,
                            .placement = {looks.origin, axes_of({-looks.angles.x, yaw, looks.angles.z})},
                            .scale = scale,
                            .poses = {pose(frame.from), pose(looks.frame)},
                            .blend = std::max(frame.part_at(world.time), 0.0F),
                            .skin = formats::loop_numbered(mesh.skins, looks.skin).at(time),
                            .recolour = is_dressed ? &clothes_[looks.wearer - 1] : nullptr,
                            .light = highest(scene::light_at(world, looks.origin), all_axes(least_light)),
                            .opacity = opacity,
                            .is_held = frustum == nullptr,
                            .label = model.label});
  }
}

void Cast::describe_lights(scene::LightmapWorld& world) const {
  const double now = world.time;
  for (const auto& [light, fading, born, dies] : flashes_) {
    if (now <= dies)
      world.lights.push_back({light.origin, light.radius - fading * static_cast<float>(now - born), light.least});
  }
  for (const std::size_t entity : in_view_) {
    const Looks& looks = tracks_[entity].looks;
    const bool is_bright = (looks.effects & effect::bright_light) != 0;
    const bool flickers = is_bright || (looks.effects & effect::dim_light) != 0;
    if (world.lights.size() >= most_lights || (!flickers && !has(props_.model(looks.model), MeshFlag::RocketTrail)))
      continue;
    world.lights.push_back({looks_at(entity, now).origin + Vec3{0, 0, is_bright ? 16.0F : 0},
                            (is_bright ? 400.0F : 200.0F) + (flickers ? flicker(now, entity) : 0)});
  }
}

void Cast::describe_scenery(const scene::Frustum& frustum, scene::LightmapWorld& world) {
  const std::vector<Looks>& scenery = client_.level.scenery;
  const std::size_t leaf = world.map->leaf_at(world.eye.origin);
  if (scenery_leaf_ != leaf || scenery_count_ != scenery.size()) {
    scenery_leaf_ = leaf;
    scenery_count_ = scenery.size();
    scenery_in_view_.clear();
    formats::LeafSet visible;
    world.map->add_visible_from(leaf, visible);
    for (std::size_t number = 0; number < scenery.size(); ++number) {
      const Model& model = props_.model(scenery[number].model);
      const Box box = model.bsp ? model.bsp->map.parts[model.part].bounds
                                : Box{}.widened(all_axes(model.mesh ? model.mesh->radius : 32));
      if (world.map->any_leaf_in(box + scenery[number].origin,
                                 [&](std::size_t each) { return visible.contains(each); }))
        scenery_in_view_.push_back(number);
    }
  }
  for (const std::size_t number : scenery_in_view_)
    add(props_.model(scenery[number].model), scenery[number], {}, number, &frustum, world);
}

// It is a chain of one model, each link at a random roll.
void Cast::describe_beam(const Beam& beam, Vec3 start, const scene::Frustum& frustum,
                         scene::LightmapWorld& world) const {
  constexpr float link_length = 30;
  constexpr int most_links = 256;
  const Vec3 way = beam.end - start;
  const auto pitch = static_cast<float>(degrees_towards(length(flattened(way)), way.z));
  const auto yaw = static_cast<float>(degrees_towards(way.x, way.y));
  for (int link = 0; link < std::min(truncated(std::ceil(length(way) / link_length)), most_links); ++link) {
    const Looks looks{start + normalised(way) * (link_length * static_cast<float>(link)),
                      {pitch, yaw, flicker(world.time, link) * (360.0F / 32)}};
    add(*beam.model, looks, {}, 0, &frustum, world);
  }
}

void Cast::describe(const Preferences& preferences, const scene::Viewport& viewport, bool shows_player,
                    scene::LightmapWorld& world) {
  const double now = world.time;
  const std::size_t player = client_.level.view_entity;
  if (preferences.has_dynamic_light) describe_lights(world);
  if (preferences.shows_particles) particles_.describe(now, world.particles);
  clothes_.clear();
  if (!preferences.shows_entities) return;

  for (const Score& score : client_.level.scores) clothes_.push_back(clothes_of(score.colours));
  const scene::Frustum frustum(world, viewport);
  for (const std::size_t entity : in_view_) {
    const Looks looks = looks_at(entity, now);
    if ((looks.effects & effect::swarm) != 0) describe_swarm(looks.origin, now, world.particles);
    if (entity != player || shows_player)
      add(props_.model(looks.model), looks, tracks_[entity].frame, entity, &frustum, world);
  }
  describe_scenery(frustum, world);
  for (const auto& [owner, beam] : beams_) {
    if (now <= beam.dies)
      describe_beam(beam, owner == player ? looks_at(player, now).origin : beam.start, frustum, world);
  }
}

void Cast::describe_weapon(const scene::Placement& placement, scene::LightmapWorld& world) const {
  const Model& model = props_.model(weapon_.looks.model);
  const std::size_t count = world.meshes.size();
  Looks looks = weapon_.looks;
  looks.origin = placement.origin;
  if (model.mesh) add(model, looks, weapon_.frame, 0, nullptr, world);
  if (world.meshes.size() > count) world.meshes.back().placement = placement;
}

}  // namespace mesquite::games::quake1
