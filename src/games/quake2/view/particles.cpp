#include "games/quake2/view/particles.hpp"

#include <algorithm>
#include <cmath>

#include "base/degrees.hpp"
#include "formats/mesh.hpp"

namespace mesquite::games::quake2 {
namespace {

// The world is 8192 units across.
constexpr float longest_trail = 16384;

std::uint8_t hue_of(Hues hues, int number) { return static_cast<std::uint8_t>(hues.first + number * hues.stride); }

Axes axes_along(Vec3 way) {
  return axes_of({static_cast<float>(-degrees_towards(length(flattened(way)), way.z)),
                  static_cast<float>(degrees_towards(way.x, way.y)), 0});
}

Vec3 around(const Axes& axes, float degrees) {
  const Vec3 turn = heading(degrees);
  return axes.right * turn.x + axes.up * turn.y;
}

Vec3 in_unit_cube(brush::Random& random) {
  return Vec3{random.fraction(), random.fraction(), random.fraction()} * 2 - all_axes(1);
}

}  // namespace

void Particles::set_time(double now) {
  now_ = now;
  std::erase_if(motes_, [&](const Mote& mote) { return now - mote.born >= mote.life; });
}

Vec3 Particles::within(Vec3 half_size) {
  const Vec3 point = in_unit_cube(random_);
  return {point.x * half_size.x, point.y * half_size.y, point.z * half_size.z};
}

void Particles::spray(const Spray& spray, Vec3 origin, Vec3 direction) {
  for (int made = 0; made < spray.count && motes_.size() < most; ++made) {
    const Vec3 offset = within(spray.scatter);
    const Vec3 way = spray.shape == Spray::Shape::Burst ? normalised(offset) : direction;
    motes_.push_back({.origin = origin + offset + way * (spray.reach * random_.fraction()),
                      .velocity = way * spray.speed + within(all_axes(spray.jitter)) + Vec3{0, 0, spray.rise},
                      .fall = spray.fall,
                      .life = spray.life + spray.extra_life * random_.fraction(),
                      .opacity = spray.opacity,
                      .colour = hue_of(spray.hues, random_.below(spray.hues.count)),
                      .born = now_});
  }
}

void Particles::trail(const Spray& spray, float spacing, Vec3 from, Vec3 to) {
  const float distance = length(to - from);
  if (!(distance < longest_trail)) return;
  const float first = random_.fraction() * spacing;
  for (int number = 0; motes_.size() < most; ++number) {
    const float along = first + static_cast<float>(number) * spacing;
    if (along >= distance) return;
    this->spray(spray, between(from, to, along / distance));
  }
}

void Particles::spiral(const Spray& spray, Vec3 from, Vec3 to) {
  constexpr float radius = 3;
  constexpr float degrees_per_unit = 5.73F;
  const Axes axes = axes_along(to - from);
  const int steps = truncated(std::min(length(to - from), longest_trail));
  for (int step = 0; step < steps && motes_.size() < most; ++step) {
    const auto along = static_cast<float>(step);
    const Vec3 out = around(axes, along * degrees_per_unit);
    this->spray(spray, from + axes.forward * along + out * radius, out);
  }
}

void Particles::describe(double now, std::vector<scene::Particle>& particles) const {
  for (const Mote& mote : motes_) {
    const auto age = static_cast<float>(std::max(now - mote.born, 0.0));
    if (age >= mote.life) continue;
    particles.push_back({mote.origin + mote.velocity * age - Vec3{0, 0, mote.fall * age * age}, mote.colour,
                         mote.opacity * (1 - age / mote.life)});
  }
}

void describe_swarm(Vec3 centre, int count, Hues hues, double now, std::vector<scene::Particle>& particles) {
  constexpr float widest = 90;
  brush::Random random;
  const auto seconds = static_cast<float>(std::fmod(now, 3600));
  const auto directions = formats::Mesh::normals();
  for (int number = 0; number < count && particles.size() < 2 * Particles::most; ++number) {
    const Vec3 spin{random.fraction(), random.fraction(), 0};
    const float swing = 64 * std::sin(seconds + static_cast<float>(number));
    const Vec3 offset =
        directions[number * directions.size() / count] * swing + axes_of(spin * (146 * seconds)).forward * 16;
    const float farness = length(offset) / widest;
    particles.push_back({centre + offset, hue_of(hues, truncated(farness * static_cast<float>(hues.count))),
                         hues.count > 1 ? 1 - farness : 1});
  }
}

void describe_sphere(Vec3 centre, float radius, int count, Hues hues, double now,
                     std::vector<scene::Particle>& particles) {
  brush::Random random{static_cast<std::uint32_t>(truncated(now * 60))};
  for (int number = 0; number < count && particles.size() < 2 * Particles::most; ++number)
    particles.push_back({centre + normalised(in_unit_cube(random)) * radius, hue_of(hues, random.below(hues.count))});
}

void describe_rings(const scene::Placement& muzzle, double now, std::vector<scene::Particle>& particles) {
  constexpr int rings = 5;
  constexpr int points = 20;
  constexpr float gap = 32;
  constexpr Hues embers{216};
  for (int point = 0; point < rings * points; ++point) {
    const int ring = point / points;
    const float along = static_cast<float>(std::fmod(now * 96, gap)) + gap * static_cast<float>(ring);
    const Vec3 out = around(muzzle.axes, static_cast<float>(point) * 360 / points);
    particles.push_back({muzzle.origin + muzzle.axes.forward * along + out * std::min(along * 0.15F, 1.5F),
                         hue_of(embers, point % embers.count), 0.5F});
  }
}

}  // namespace mesquite::games::quake2
