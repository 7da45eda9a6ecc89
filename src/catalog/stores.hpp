// Where Steam, GOG and Heroic have installed games.
#pragma once

#include <filesystem>
#include <vector>

namespace mesquite::catalog {

// The folder of every installed game, ours or not. Some may no longer exist. Unreadable lists are passed over.
std::vector<std::filesystem::path> store_installs(const std::filesystem::path& home,
                                                  const std::filesystem::path& data_home,
                                                  const std::filesystem::path& config_home);

}  // namespace mesquite::catalog
