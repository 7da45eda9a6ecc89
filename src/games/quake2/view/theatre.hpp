// All that is seen and heard of one level, from any place.
#pragma once

#include "games/quake2/scenery.hpp"
#include "games/quake2/view/cast.hpp"
#include "games/quake2/view/effects.hpp"
#include "games/quake2/view/preferences.hpp"

namespace mesquite::games::quake2 {

// It borrows the level's state, which goes on changing.
class Theatre {
 public:
  // Throws DataError if the map cannot be read.
  Theatre(const Assets& assets, const KnownLevel& level);
  Theatre(const Theatre&) = delete;
  Theatre& operator=(const Theatre&) = delete;

  Wardrobe& wardrobe() { return wardrobe_; }
  Hearing& hearing() { return hearing_; }
  Effects& effects() { return effects_; }

  // After every step, before its events.
  void observe(double step_seconds);

  scene::LightmapWorld world_at(double now, const scene::Placement& eye, const scene::Lens& lens,
                                const scene::Viewport& viewport, const Preferences& preferences);

 private:
  const Art& art_;
  const KnownLevel& level_;
  std::string map_path_;
  std::uint32_t config_changes_;
  Scenery scenery_;
  Wardrobe wardrobe_;
  Particles particles_;
  Cast cast_{level_, wardrobe_, particles_};
  Displays displays_{level_, wardrobe_, particles_};
  Hearing hearing_{level_, wardrobe_};
  Effects effects_{level_, particles_, displays_, hearing_};
};

}  // namespace mesquite::games::quake2
