// The console variables that change what a player sees and hears.
#pragma once

#include <span>

#include "game/console.hpp"
#include "games/brush/variables.hpp"

namespace mesquite::games::quake1 {

std::span<const brush::DefaultValue> view_variables();

struct Preferences {
  // The defaults, without a console.
  explicit Preferences(const game::Console* console = nullptr);

  float field_of_view, view_size, gamma, crosshair;
  float yaw_rate, pitch_rate;  // Both scale the mouse.
  float volume, music_volume, ambient_level;
  float bob, bob_cycle, lean, lean_speed, kick_time, kick_roll, kick_pitch, sway, flashes;
  float liquid_opacity, notice_seconds, caption_seconds;
  bool shows_weapon, shows_entities, shows_particles, has_dynamic_light, blends_poses, smooths_steps, chases;
};

}  // namespace mesquite::games::quake1
