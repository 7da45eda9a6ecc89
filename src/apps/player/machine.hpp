// Finds out what the machine has, for `mesquite doctor` and the sign-on screen.
#pragma once

#include "apps/player/player.hpp"
#include "apps/player/settings.hpp"
#include "apps/player/user_folders.hpp"

namespace mesquite::player {

// In to_text's rows, the values begin at this column.
inline constexpr int machine_heading_width = 13;

// All but the sound and the controllers, which are slow to ask for.
Machine survey_machine(const UserFolders& user, const Settings& settings);

}  // namespace mesquite::player
