#include "games/quake1/view/head.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "games/quake1/items.hpp"
#include "games/quake1/lean.hpp"
#include "games/quake1/server/hull.hpp"

namespace mesquite::games::quake1 {
namespace {

Vec3 to_vector(const std::array<std::int8_t, 3>& parts) {
  return {static_cast<float>(parts[0]), static_cast<float>(parts[1]), static_cast<float>(parts[2])};
}

float bob_height(const Preferences& preferences, Vec3 velocity, double now) {
  const auto wave = static_cast<float>(std::sin(2 * std::numbers::pi * now / preferences.bob_cycle));
  return std::clamp(length(flattened(velocity)) * preferences.bob * (0.3F + 0.7F * wave), -7.0F, 4.0F);
}

Vec3 idle_sway(double now) {
  return {static_cast<float>(0.3 * std::sin(now)), static_cast<float>(0.3 * std::sin(2 * now)),
          static_cast<float>(0.1 * std::sin(now / 2))};
}

Wash wash_of_power(std::uint32_t items) {
  if (item::is_in(items, item::quad)) return {{0, 0, 255}, 30};
  if (item::is_in(items, item::suit)) return {{0, 255, 0}, 20};
  if (item::is_in(items, item::ring)) return {{100, 100, 100}, 100};
  return {{255, 255, 0}, item::is_in(items, item::pentagram) ? 30.0F : 0};
}

// Behind and above, but not through a wall.
Vec3 chasing(const formats::quake::Bsp& bsp, const scene::Placement& eye) {
  const Vec3 wanted = eye.origin - eye.axes.forward * 100 + Vec3{0, 0, 16};
  return between(eye.origin, Hull{bsp.point_nodes, bsp.hull_roots[0][0]}.trace(eye.origin, wanted).end, 0.9F);
}

}  // namespace

Head::Head(const ClientState& client) : client_(client) {}

void Head::observe(const Cast& cast) {
  constexpr float rising_speed = 80;
  constexpr float deepest_sink = 12;
  const KnownLevel& level = client_.level;
  if (const std::uint32_t seen = std::exchange(snapshots_, level.snapshots); seen != level.snapshots) {
    before_ = std::exchange(latest_, {client_.view_angles, to_vector(level.status.velocity) * 16,
                                      to_vector(level.status.punch), level.time});
    if (seen == 0) before_ = latest_;
  }
  const float height = cast.looks_at(level.view_entity, client_.clock).origin.z;
  const float climbed = height - std::exchange(height_, height).value_or(height);
  previous_sink_ = sink_;
  sink_ = level.status.is_on_ground
              ? std::clamp(sink_ + climbed - static_cast<float>(rising_speed * step_seconds), 0.0F, deepest_sink)
              : 0;
}

float Head::pain_at(double now) const {
  return std::max(pain_.strength - static_cast<float>(150 * std::max(now - hurt_at_, 0.0)), 0.0F);
}

void Head::flinch(const message::Damage& damage) {
  const float force = std::max(static_cast<float>(damage.to_armour + damage.to_health) / 2, 10.0F);
  const Vec3 colour = damage.to_armour > damage.to_health ? Vec3{200, 100, 100}
                      : damage.to_armour > 0              ? Vec3{220, 50, 50}
                                                          : Vec3{255, 0, 0};
  pain_ = {colour, std::min(pain_at(client_.previous_clock) + 3 * force, 150.0F)};
  hurt_at_ = client_.previous_clock;
  const Axes axes = axes_of(client_.view_angles);
  const Vec3 source = normalised(damage.source - client_.level.origin);
  blow_ = Vec3{dot(source, axes.forward), dot(source, axes.right), 0} * force;
}

Head::Motion Head::motion_at(double now) const {
  const double span = std::min(latest_.time - before_.time, 0.1);
  const float part = span > 0 ? static_cast<float>(std::clamp(1 - (latest_.time - now) / span, -1.0, 1.0)) : 1;
  return {between_angles(before_.angles, latest_.angles, part), between(before_.velocity, latest_.velocity, part),
          between(before_.punch, latest_.punch, std::max(part, 0.0F))};
}

Head::Stance Head::stance(const Cast& cast, const Preferences& preferences, double now,
                          const game::FrameTime& time) const {
  const KnownLevel& level = client_.level;
  const Looks body = cast.looks_at(level.view_entity, now);
  if (level.phase != Phase::Playing) return {.eye = {body.origin, axes_of(body.angles + idle_sway(now))}};

  const Motion motion = motion_at(now);
  Vec3 aim = motion.angles;
  if (time.pending_yaw_degrees) {
    aim = {std::clamp(client_.view_angles.x + time.pending_pitch_degrees * preferences.pitch_rate, -70.0F, 80.0F),
           client_.view_angles.y + *time.pending_yaw_degrees * preferences.yaw_rate, 0};
  }
  const float kick = std::clamp(1 - static_cast<float>(now - hurt_at_) / preferences.kick_time, 0.0F, 1.0F);
  aim.x += kick * blow_.x * preferences.kick_pitch;
  Vec3 look = aim + motion.punch + idle_sway(now) * preferences.sway;
  look.z += lean_degrees(aim, motion.velocity, preferences.lean, preferences.lean_speed) +
            kick * blow_.y * preferences.kick_roll;
  if (level.stat(Stat::Health) <= 0) look.z = 80;

  const float bob = bob_height(preferences, motion.velocity, now);
  const Vec3 eye =
      body.origin +
      Vec3{0, 0, static_cast<float>(level.status.eye_height) + bob - std::lerp(previous_sink_, sink_, time.fraction)};
  const Axes aim_axes = axes_of(aim);
  // Snapshots are in eighths of a unit, so this keeps the eye off the very surface of water.
  Stance stance{
      .eye = {eye + all_axes(1.0F / 32), axes_of(look)},
      .weapon = {eye + aim_axes.forward * (bob * 0.4F) + aim_axes.up * (preferences.view_size < 110 ? 2.0F : 1.0F),
                 aim_axes}};
  if (preferences.chases) stance.eye.origin = chasing(*client_.world.bsp, stance.eye);
  return stance;
}

void Head::tint(const Preferences& preferences, scene::LightmapWorld& world) const {
  const std::int32_t around = world.map->leaves[world.map->leaf_at(world.eye.origin)].contents;
  world.is_submerged = around <= contents::water && around != contents::sky;
  const Wash liquid = around == contents::lava    ? Wash{{255, 80, 0}, 150}
                      : around == contents::slime ? Wash{{0, 25, 5}, 150}
                                                  : Wash{{130, 80, 50}, 128};
  const std::array washes{
      world.is_submerged ? liquid : haze_, Wash{pain_.colour, pain_at(world.time)},
      Wash{{215, 186, 69}, static_cast<float>(std::clamp(50 - 100 * (world.time - dazzled_at_), 0.0, 50.0))},
      wash_of_power(client_.level.status.items)};
  // Each is laid over those before it.
  Vec3 sum;
  float clear = 1;
  for (const Wash& wash : std::span(washes).first(client_.level.phase == Phase::Playing ? washes.size() : 1)) {
    const float part = std::clamp(wash.strength / 255, 0.0F, 1.0F) * preferences.flashes;
    sum = between(sum, wash.colour * (1.0F / 255), part);
    clear *= 1 - part;
  }
  world.tint_strength = 1 - clear;
  world.tint = clear < 1 ? sum * (1 / (1 - clear)) : Vec3{};
}

}  // namespace mesquite::games::quake1
