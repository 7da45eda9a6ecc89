// The console variables that change what a player sees and hears.
#pragma once

#include <cstdint>
#include <span>

#include "game/console.hpp"
#include "games/brush/variables.hpp"

namespace mesquite::games::quake2 {

std::span<const brush::DefaultValue> view_variables();

enum class Hand : std::uint8_t { Right, Left, Hidden };

struct Preferences {
  // The defaults, without a console.
  explicit Preferences(const game::Console* console = nullptr);

  int crosshair;
  Hand hand;
  float yaw_rate, pitch_rate;  // Both scale the mouse.
  float gamma, volume, music_volume, notice_seconds, caption_seconds;
  bool shows_weapon, shows_entities, shows_particles, has_dynamic_light, has_blend, has_kick, has_footsteps;
};

}  // namespace mesquite::games::quake2
