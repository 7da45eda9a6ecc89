// What an event leaves to be seen for a while: fireballs, flashes of light, cables, lasers and jets of steam.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "games/quake2/view/particles.hpp"
#include "games/quake2/view/stage.hpp"
#include "games/quake2/view/wardrobe.hpp"

namespace mesquite::games::quake2 {

// A model that runs through its frames at ten a second, and fades.
struct Puff {
  std::string_view model;
  int frames = 0;
  Lamp lamp;
  bool is_bright = true;
  bool burns_out = false;  // It goes through its skins, and is solid until it is nearly over.
  int first_frame = 0;
  int skin = 0;
  Vec3 origin;
  Vec3 angles;
};

// A chain of one model.
struct Cable {
  enum class Kind : std::uint8_t { Rope, Lightning, Heat };

  std::string_view model;
  Kind kind = Kind::Rope;
  int owner = 0;  // With the next, it tells which earlier cable this one replaces.
  int target = 0;
  Vec3 from;
  Vec3 to;
  Vec3 offset;  // From the start. A player's own heat beam has it in the eye's axes.
};

// A sphere of sparks that grows to this size.
struct Shockwave {
  Vec3 origin;
  float radius = 0;
  int count = 0;
  Hues hues;
};

// For one level, whose state it borrows. Each kind has a limit, past which the oldest gives way.
class Displays {
 public:
  static constexpr std::size_t most_of_a_kind = 64;

  Displays(const KnownLevel& level, Wardrobe& wardrobe, Particles& particles)
      : level_(level), wardrobe_(wardrobe), particles_(particles) {}

  // After every step, before its events.
  void observe();

  void add(const Puff& puff);
  void add(const Cable& cable);
  void add(const scene::Beam& laser);
  void add(const Shockwave& wave, double seconds);
  // An entity has one at a time, unless it is entity 0.
  void flash(int entity, Vec3 origin, const Lamp& lamp, double seconds);
  // Ten times a second.
  void keep_spraying(const Spray& spray, Vec3 origin, Vec3 direction, double seconds);

  void describe_lights(Stage& stage) const;
  void describe(Stage& stage);

 private:
  template <class Thing>
  struct Lasting {
    Thing thing;
    double born = 0;
    double dies = 0;

    bool shows_at(double now) const { return now <= dies; }
    float part_at(double now) const { return static_cast<float>(std::clamp((now - born) / (dies - born), 0.0, 1.0)); }
  };

  struct Flash {
    int entity = 0;
    Vec3 origin;
    Lamp lamp;
  };

  struct Jet {
    Spray spray;
    Vec3 origin;
    Vec3 direction;
    double next = 0;
  };

  template <class Thing>
  void keep(std::vector<Lasting<Thing>>& list, const Thing& thing, double seconds);
  void describe_puff(const Lasting<Puff>& each, Stage& stage);
  void describe_cable(const Cable& cable, Stage& stage);

  const KnownLevel& level_;
  Wardrobe& wardrobe_;
  Particles& particles_;
  std::vector<Lasting<Puff>> puffs_;
  std::vector<Lasting<Cable>> cables_;
  std::vector<Lasting<scene::Beam>> lasers_;
  std::vector<Lasting<Shockwave>> waves_;
  std::vector<Lasting<Flash>> flashes_;
  std::vector<Lasting<Jet>> jets_;
};

}  // namespace mesquite::games::quake2
