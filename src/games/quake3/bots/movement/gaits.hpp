// How each kind of passage is taken.
#pragma once

#include "games/quake3/bots/movement/pilot.hpp"

namespace mesquite::games::quake3::bots {

struct Gait {
  using Steer = void (*)(Pilot& pilot, const Passage& passage);

  Steer with_footing = nullptr;  // On the ground, in water or on a ladder.
  Steer in_air = nullptr;        // Either may be null, for nothing to do.
  float seconds_allowed = 5;
};

Gait gait_for(Travel travel);

}  // namespace mesquite::games::quake3::bots
