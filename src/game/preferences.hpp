// The player's settings that mean the same in every game, even in one that has its own menus for them.
#pragma once

#include "game/bindings.hpp"

namespace mesquite::game {

struct Range {
  int least = 0;
  int most = 0;
};

inline constexpr Range gamma_range{0, 4};
inline constexpr Range volume_range{0, 100};
inline constexpr Range sensitivity_range{1, 400};

// Both for a sensitivity of 1.
inline constexpr float mouse_degrees_per_count = 0.002F;
inline constexpr float stick_degrees_per_second = 1.8F;

// The power to which colours are raised. Level 0 changes nothing; each further one lifts the shadows.
inline constexpr float gamma_step = 1.0F / 8;
constexpr float gamma_exponent(int level) { return 1 - static_cast<float>(level) * gamma_step; }

struct Preferences {
  int gamma = 0;
  int effects_volume = 80;
  int music_volume = 80;

  bool always_run = true;
  int mouse_sensitivity = 30;
  int stick_sensitivity = 100;
  bool mouse_look = true;
  bool invert_look = false;
  Bindings bindings;

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

}  // namespace mesquite::game
