// The window's size as the menus know it: r_mode, r_customwidth, r_customheight and r_fullscreen.
#pragma once

#include <optional>

#include "game/shell.hpp"
#include "games/quake3/common/cvars.hpp"
#include "scene/viewport.hpp"

namespace mesquite::games::quake3 {

// Sets the variables to what the window really is.
void publish_video_mode(Cvars& cvars, const scene::Viewport& viewport, bool is_fullscreen);

// Nothing if the variables still say what the window is.
std::optional<game::ShellWish> video_mode_wish(const Cvars& cvars, const scene::Viewport& viewport, bool is_fullscreen);

}  // namespace mesquite::games::quake3
