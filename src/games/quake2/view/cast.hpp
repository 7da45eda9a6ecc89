// The entities in view, moved smoothly between the server's frames, with the lights and trails that go with them.
#pragma once

#include <map>

#include "games/quake2/view/particles.hpp"
#include "games/quake2/view/stage.hpp"
#include "games/quake2/view/wardrobe.hpp"

namespace mesquite::games::quake2 {

// For one level, whose state it borrows.
class Cast {
 public:
  Cast(const KnownLevel& level, Wardrobe& wardrobe, Particles& particles)
      : level_(level), wardrobe_(wardrobe), particles_(particles) {}

  // After every step.
  void observe();

  void describe_lights(Stage& stage) const;
  void describe(Stage& stage);

 private:
  // What is remembered of an entity that leaves a trail or draws flies.
  struct Wake {
    Vec3 place;
    float travelled = 0;
    double first_seen = 0;
    std::uint32_t last_frame = 0;
  };

  void leave_trail(const EntityState& entity, Wake& wake, Vec3 place);
  Appearance appearance_of(const SeenEntity& seen, double now) const;
  void describe_laser(const SeenEntity& seen, Stage& stage) const;
  void describe_models(const EntityState& entity, Appearance appearance, Stage& stage);
  void describe_aura(const EntityState& entity, Vec3 origin, scene::LightmapWorld& world) const;

  const KnownLevel& level_;
  Wardrobe& wardrobe_;
  Particles& particles_;
  std::uint32_t frames_ = 0;
  std::map<int, Wake> wakes_;
};

}  // namespace mesquite::games::quake2
