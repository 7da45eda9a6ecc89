// The user's own folders, as the environment gives them.
#pragma once

#include <filesystem>

namespace mesquite::catalog {

// A shell leaves "~/" as it is after "--game=", and a settings file never meets a shell.
std::filesystem::path expand_home(const std::filesystem::path& path);

}  // namespace mesquite::catalog
