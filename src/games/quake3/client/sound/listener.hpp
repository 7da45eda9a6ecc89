// How a sound at a place comes to the player's ears.
#pragma once

#include <algorithm>
#include <cmath>

#include "base/vec3.hpp"

namespace mesquite::games::quake3 {

struct Loudness {
  float left = 0;
  float right = 0;
};

struct Listener {
  // The two add up to 1 within 80 units, and to nothing from 1,330.
  Loudness loudness_at(Vec3 place) const {
    const Vec3 offset = place - origin;
    const float nearness = std::min(1 - (length(offset) - 80) * 0.0008F, 1.0F);
    const float side = dot(normalised(offset), left);
    if (!(nearness > 0 && std::isfinite(side))) return {};
    const float share = std::clamp(0.5F + 0.5F * side, 0.0F, 1.0F);
    return {nearness * share, nearness * (1 - share)};
  }

  // Doppler's effect, with sound as fast as ioquake3 has it through OpenAL.
  float pitch_of(Vec3 place, Vec3 velocity) const {
    constexpr float speed_of_sound = 9000;
    const float leaving = dot(normalised(place - origin), velocity);
    return speed_of_sound / (speed_of_sound + std::clamp(leaving, -speed_of_sound / 2, speed_of_sound));
  }

  int entity = 0;
  Vec3 origin;
  Vec3 left{0, 1, 0};
};

}  // namespace mesquite::games::quake3
