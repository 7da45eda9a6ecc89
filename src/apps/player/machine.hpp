// Finds out what the machine has, for `mesquite doctor` and the sign-on screen.
#pragma once

#include "apps/player/player.hpp"
#include "apps/player/user_folders.hpp"

namespace mesquite::player {

struct MachineRow {
  std::string heading;  // Empty if the row continues a list.
  std::string text;
};

// The column at which the rows' texts begin.
inline constexpr int machine_heading_width = 13;

// All but the sound and the controllers, which are slow to ask for.
Machine survey_machine(const UserFolders& user, const std::vector<std::filesystem::path>& added_folders);

std::vector<MachineRow> machine_rows(const Machine& machine);
std::string how_to_get_a_game();

}  // namespace mesquite::player
