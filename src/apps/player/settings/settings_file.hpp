// The settings as versioned TOML. The file is the user's too, so nothing that they wrote in it is ever thrown away.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "apps/player/settings/settings.hpp"
#include "base/error.hpp"
#include "base/files.hpp"

namespace mesquite::player {

inline constexpr std::size_t max_settings_size = std::size_t{64} << 10;

struct ParsedSettings {
  Settings settings;                  // With defaults for whatever is missing or wrong.
  std::vector<std::string> problems;  // Each names the file and the line.
};

ParsedSettings parse_settings(const File& file);
std::string format_settings(const Settings& settings);

// A missing file gives the defaults. Problems are warnings.
Settings load_settings(const std::filesystem::path& path, const Diagnostics& warn);

// Changes only the values that differ between the two, in whatever the file holds by now, and keeps its comments and
// layout. Throws DataError, and changes nothing, if the file is not TOML or is of a later version.
void store_changes(const std::filesystem::path& path, const Settings& before, const Settings& after);

}  // namespace mesquite::player
