// Sparks, smoke and blood. A particle's whole flight follows from its birth, so none is ever stepped, and they are as
// smooth as the frame rate.
#pragma once

#include <cstdint>
#include <vector>

#include "formats/quake/models.hpp"
#include "games/brush/random.hpp"
#include "games/quake1/protocol/messages.hpp"
#include "scene/lightmap_world.hpp"

namespace mesquite::games::quake1 {

class Particles {
 public:
  static constexpr std::size_t most = 16384;

  // Those that are made from here on are born then, and those that have died by then are forgotten.
  void set_time(double now);

  void puff(Vec3 origin, Vec3 direction, int colour, int count);
  void burst(const message::Effect& effect);
  // As a mesh's flags ask.
  void trail(std::uint32_t flags, Vec3 from, Vec3 to);

  void describe(double now, std::vector<scene::Particle>& particles) const;

 private:
  enum class Flight : std::uint8_t { Straight, Falling, Rising, Spreading, Slowing, Settling };
  enum class Fade : std::uint8_t { None, Smoke, Blast, Embers };

  struct Mote {
    Vec3 origin;
    Vec3 velocity;
    float lifetime = 0;
    int colour = 0;  // Or, if it fades, how far along the fade it starts.
    Flight flight = Flight::Falling;
    Fade fade = Fade::None;
    double born = 0;
  };

  void add(Mote mote);
  float number(int count) { return static_cast<float>(random_.below(count)); }
  Vec3 scatter(int side) {
    return Vec3{number(side), number(side), number(side)} - all_axes(static_cast<float>(side) / 2);
  }
  void explode(Vec3 origin);
  void splash_lava(Vec3 origin);
  void teleport(Vec3 origin);
  Mote trail_mote(formats::quake::MeshFlag kind, Vec3 place, Vec3 way);

  std::vector<Mote> motes_;
  brush::Random random_;
  double now_ = 0;
  unsigned tracers_ = 0;
};

// The ball of sparks around an entity with effect::swarm.
void describe_swarm(Vec3 centre, double now, std::vector<scene::Particle>& particles);

}  // namespace mesquite::games::quake1
