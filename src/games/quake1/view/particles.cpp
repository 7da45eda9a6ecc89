#include "games/quake1/view/particles.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace mesquite::games::quake1 {
namespace {

using formats::quake::MeshFlag;
using Kind = message::Effect::Kind;

constexpr float gravity = 40;

struct Ramp {
  float steps_per_second = 0;
  int length = 0;
  std::array<std::uint8_t, 8> colours{};
};

// For each Fade.
constexpr std::array<Ramp, 4> ramps{{{},
                                     {5, 6, {109, 107, 6, 5, 4, 3}},
                                     {10, 8, {111, 109, 107, 105, 103, 101, 99, 97}},
                                     {15, 8, {111, 110, 109, 108, 107, 106, 104, 102}}}};

// How far a speed of 1 carries something whose speed grows by `rate` of itself each second.
float travel(float rate, float age) { return (std::exp(rate * age) - 1) / rate; }

}  // namespace

void Particles::set_time(double now) {
  now_ = now;
  std::erase_if(motes_, [&](const Mote& mote) { return mote.born + mote.lifetime < now; });
}

void Particles::add(Mote mote) {
  const Ramp& ramp = ramps[static_cast<std::size_t>(mote.fade)];
  if (mote.fade != Fade::None) mote.lifetime = static_cast<float>(ramp.length - mote.colour) / ramp.steps_per_second;
  mote.born = now_;
  if (motes_.size() < most) motes_.push_back(mote);
}

void Particles::puff(Vec3 origin, Vec3 direction, int colour, int count) {
  if (motes_.size() >= most) return;
  if (count == 255) return explode(origin);
  for (; count > 0; --count)
    add({origin + scatter(16), direction * 15, 0.1F * number(5) + 0.02F, (colour & ~7) + random_.below(8)});
}

void Particles::explode(Vec3 origin) {
  for (int i = 0; i < 512; ++i) {
    add({origin + scatter(32), scatter(512), 0, random_.below(4), Flight::Spreading, Fade::Blast});
    add({origin + scatter(32), scatter(512), 0, random_.below(4), Flight::Slowing, Fade::Embers});
  }
}

void Particles::splash_lava(Vec3 origin) {
  for (int i = 0; i < 1024; ++i) {
    const Vec3 offset{number(256) - 128, number(256) - 128, number(64)};
    add({origin + offset, normalised({offset.x, offset.y, 256}) * (50 + number(64)), 2 + number(32) * 0.02F,
         224 + random_.below(8)});
  }
}

void Particles::teleport(Vec3 origin) {
  for (int i = 0; i < 896; ++i) {
    const Vec3 offset{number(32) - 16, number(32) - 16, number(56) - 24};
    add({origin + offset, normalised({offset.y, offset.x, offset.z}) * (50 + number(64)), 0.2F + number(8) * 0.02F,
         7 + random_.below(8)});
  }
}

void Particles::burst(const message::Effect& effect) {
  const Vec3 origin = effect.origin;
  if (motes_.size() >= most) return;
  switch (effect.kind) {
    case Kind::Spike: return puff(origin, {}, 0, 10);
    case Kind::SuperSpike:
    case Kind::Gunshot: return puff(origin, {}, 0, 20);
    case Kind::ScragSpike: return puff(origin, {}, 20, 30);
    case Kind::KnightSpike: return puff(origin, {}, 226, 20);
    case Kind::Explosion: return explode(origin);
    case Kind::LavaSplash: return splash_lava(origin);
    case Kind::Teleport: return teleport(origin);
    case Kind::TarExplosion:
      for (int i = 0; i < 512; ++i) {
        add({origin + scatter(32), scatter(512), 1 + number(2) * 0.4F, 66 + random_.below(6), Flight::Spreading});
        add({origin + scatter(32), scatter(512), 1 + number(2) * 0.4F, 150 + random_.below(6), Flight::Settling});
      }
      return;
    case Kind::ColouredExplosion:
      for (int i = 0; i < 512; ++i)
        add({origin + scatter(32), scatter(512), 0.3F, effect.first_colour + i % std::max<int>(effect.colour_count, 1),
             Flight::Spreading});
      return;
    default: return;
  }
}

Particles::Mote Particles::trail_mote(MeshFlag kind, Vec3 place, Vec3 way) {
  switch (kind) {
    case MeshFlag::RocketTrail:
    case MeshFlag::GrenadeTrail:
      return {place + scatter(6), {},         0, random_.below(4) + (kind == MeshFlag::GrenadeTrail ? 2 : 0),
              Flight::Rising,     Fade::Smoke};
    case MeshFlag::ScragTrail:
    case MeshFlag::KnightTrail:
      ++tracers_;
      return {place, Vec3{way.y, -way.x, 0} * (tracers_ % 2 == 0 ? 30 : -30), 0.5F,
              (kind == MeshFlag::ScragTrail ? 52 : 230) + (tracers_ % 8 < 4 ? 0 : 8), Flight::Straight};
    case MeshFlag::VoreTrail: return {place + scatter(16), {}, 0.3F, 152 + random_.below(4), Flight::Straight};
    default: return {place + scatter(6), {}, 2, 67 + random_.below(4)};
  }
}

void Particles::trail(std::uint32_t flags, Vec3 from, Vec3 to) {
  constexpr std::array by_precedence{MeshFlag::BloodTrail,  MeshFlag::ThinBloodTrail, MeshFlag::ScragTrail,
                                     MeshFlag::KnightTrail, MeshFlag::RocketTrail,    MeshFlag::GrenadeTrail,
                                     MeshFlag::VoreTrail};
  constexpr float longest = 200;
  const auto* const kind = std::ranges::find_if(
      by_precedence, [&](MeshFlag flag) { return (flags & static_cast<std::uint32_t>(flag)) != 0; });
  const float distance = length(to - from);
  if (kind == by_precedence.end() || !(distance < longest) || motes_.size() >= most) return;
  const int count = truncated(std::ceil(distance / (*kind == MeshFlag::ThinBloodTrail ? 6 : 3)));
  for (int i = 0; i < count; ++i)
    add(trail_mote(*kind, between(from, to, static_cast<float>(i) / static_cast<float>(count)), normalised(to - from)));
}

void Particles::describe(double now, std::vector<scene::Particle>& particles) const {
  for (const Mote& mote : motes_) {
    const float age = std::max(static_cast<float>(now - mote.born), 0.0F);
    if (age >= mote.lifetime) continue;
    Vec3 moved = mote.velocity * (mote.flight == Flight::Spreading  ? travel(4, age)
                                  : mote.flight == Flight::Slowing  ? travel(-1, age)
                                  : mote.flight == Flight::Settling ? travel(-4, age)
                                                                    : age);
    if (mote.flight == Flight::Settling) moved.z = mote.velocity.z * age;
    if (mote.flight != Flight::Straight)
      moved.z += (mote.flight == Flight::Rising ? gravity : -gravity) * age * age / 2;
    const Ramp& ramp = ramps[static_cast<std::size_t>(mote.fade)];
    const int colour =
        mote.fade == Fade::None
            ? mote.colour
            : ramp.colours[std::min(mote.colour + truncated(age * ramp.steps_per_second), ramp.length - 1)];
    particles.push_back({mote.origin + moved, static_cast<std::uint8_t>(colour)});
  }
}

void describe_swarm(Vec3 centre, double now, std::vector<scene::Particle>& particles) {
  constexpr std::uint8_t yellow = 111;
  if (particles.size() >= 2 * Particles::most) return;
  brush::Random rates;
  for (const Vec3 direction : formats::Mesh::normals()) {
    const auto turned = [&] { return static_cast<float>(std::fmod(now * rates.below(146), 360)); };
    particles.push_back({centre + direction * 64 + axes_of({turned(), turned(), 0}).forward * 16, yellow});
  }
}

}  // namespace mesquite::games::quake1
