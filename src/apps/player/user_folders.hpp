// Where a user's own files live, by the XDG conventions.
#pragma once

#include <filesystem>
#include <string>

namespace mesquite::player {

struct UserFolders {
  std::filesystem::path settings_file;
  std::filesystem::path data;

  static UserFolders from_environment();
};

// With ~ for the home folder, for showing.
std::string abbreviate_home(const std::filesystem::path& path);

// The first of NAME-001.EXT, NAME-002.EXT and so on that does not exist.
std::filesystem::path unused_numbered_path(const std::filesystem::path& path);

}  // namespace mesquite::player
