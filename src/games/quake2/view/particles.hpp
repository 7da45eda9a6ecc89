// Sparks, smoke and blood. A particle's whole flight follows from its birth, so none is ever stepped.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "games/brush/random.hpp"
#include "scene/lightmap_world.hpp"

namespace mesquite::games::quake2 {

// A run of the palette.
struct Hues {
  std::uint8_t first = 0;
  std::uint8_t count = 8;
  std::uint8_t stride = 1;
};

// How particles are thrown from a point, along a direction.
struct Spray {
  enum class Shape : std::uint8_t {
    Jet,
    Burst,  // Each goes straight out from the point instead.
  };

  int count = 1;
  Hues hues;
  Vec3 scatter;      // How far from the point each may start, on each axis.
  float reach = 0;   // And how far along the direction.
  float speed = 0;   // Along the direction.
  float jitter = 0;  // The most that is added to its velocity, on each axis.
  float rise = 0;    // Upward speed.
  float fall = 0;    // How far it drops in its first second.
  float life = 0.5F;
  float extra_life = 0.3F;
  float opacity = 1;
  Shape shape = Shape::Jet;

  constexpr Spray with(int other_count, Hues other_hues) const {
    Spray other = *this;
    other.count = other_count;
    other.hues = other_hues;
    return other;
  }
};

class Particles {
 public:
  static constexpr std::size_t most = 16384;

  // Those that are made from here on are born then, and those that have died by then are forgotten.
  void set_time(double now);

  void spray(const Spray& spray, Vec3 origin, Vec3 direction = {});
  // One spray for each `spacing` of the way, on average.
  void trail(const Spray& spray, float spacing, Vec3 from, Vec3 to);
  // A trail of one particle for each unit, which winds round the way.
  void spiral(const Spray& spray, Vec3 from, Vec3 to);

  void describe(double now, std::vector<scene::Particle>& particles) const;

 private:
  struct Mote {
    Vec3 origin;
    Vec3 velocity;
    float fall = 0;
    float life = 0;
    float opacity = 1;
    std::uint8_t colour = 0;
    double born = 0;
  };

  Vec3 within(Vec3 half_size);

  std::vector<Mote> motes_;
  brush::Random random_;
  double now_ = 0;
};

// These last only for the frame in which they are described.

// Points that wheel about a centre. Their hue and clearness grow with their distance from it.
void describe_swarm(Vec3 centre, int count, Hues hues, double now, std::vector<scene::Particle>& particles);
void describe_sphere(Vec3 centre, float radius, int count, Hues hues, double now,
                     std::vector<scene::Particle>& particles);
// The first few rings that run along a heat beam.
void describe_rings(const scene::Placement& muzzle, double now, std::vector<scene::Particle>& particles);

}  // namespace mesquite::games::quake2
