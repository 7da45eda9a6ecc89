// The player's preferences.
#pragma once

#include <filesystem>
#include <vector>

#include "audio/mixer.hpp"
#include "game/preferences.hpp"
#include "game/view.hpp"
#include "platform/window.hpp"
#include "terrain/budget.hpp"

namespace mesquite::player {

using game::Action;

struct Settings : game::Preferences {
  bool fullscreen = false;
  int width = 1280;
  int height = 720;
  bool classic = false;
  bool vsync = true;
  int frame_limit = 0;
  platform::Acceleration acceleration = platform::Acceleration::Automatic;
  render::Backend renderer = render::Backend::Software;
  bool interpolate = true;

  game::Hud hud = game::Hud::StatusBar;
  bool messages = true;
  bool crosshair = false;
  bool wipes = true;

  audio::EffectsDevice effects_device = audio::EffectsDevice::SoundBlaster;
  audio::Synthesiser synthesiser = audio::Synthesiser::Opl;
  std::filesystem::path soundfont;

  int terrain_window = terrain::Budget().window;
  int terrain_memory = terrain::Budget().mebibytes;

  std::vector<std::filesystem::path> folders;

  friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace mesquite::player
