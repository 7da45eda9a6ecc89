// The player's preferences.
#pragma once

#include <filesystem>
#include <vector>

#include "apps/player/bindings.hpp"
#include "audio/mixer.hpp"
#include "game/view.hpp"
#include "platform/window.hpp"
#include "terrain/budget.hpp"

namespace mesquite::player {

struct Range {
  int least = 0;
  int most = 0;
};

inline constexpr Range gamma_range{0, 4};
inline constexpr Range volume_range{0, 100};
inline constexpr Range sensitivity_range{1, 400};

struct Settings {
  bool fullscreen = false;
  int width = 1280;
  int height = 720;
  bool classic = false;
  bool vsync = true;
  int frame_limit = 0;
  platform::Acceleration acceleration = platform::Acceleration::Automatic;
  render::Backend renderer = render::Backend::Software;
  bool interpolate = true;
  int gamma = 0;

  game::Hud hud = game::Hud::StatusBar;
  bool messages = true;
  bool crosshair = false;
  bool wipes = true;

  int effects_volume = 80;
  int music_volume = 80;
  audio::EffectsDevice effects_device = audio::EffectsDevice::SoundBlaster;
  audio::Synthesiser synthesiser = audio::Synthesiser::Opl;
  std::filesystem::path soundfont;

  bool always_run = true;
  int mouse_sensitivity = 30;
  int stick_sensitivity = 100;
  bool mouse_look = true;
  bool invert_look = false;

  int terrain_window = terrain::Budget().window;
  int terrain_memory = terrain::Budget().mebibytes;

  std::vector<std::filesystem::path> folders;
  Bindings bindings;

  friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace mesquite::player
