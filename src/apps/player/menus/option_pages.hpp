// The menu pages that change settings. They borrow the settings and the menu.
#pragma once

#include "apps/player/menus/menu.hpp"
#include "apps/player/settings/settings.hpp"

namespace mesquite::player {

// The entries that open the rest.
Page options_page(Settings& settings, Menu& menu);
Page video_page(Settings& settings);
Page screen_page(Settings& settings);
Page sound_page(Settings& settings);
Page controls_page(Settings& settings);
Page keys_page(Settings& settings, Menu& menu);

}  // namespace mesquite::player
