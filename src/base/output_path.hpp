// Where a finished draft is to be renamed to.
#pragma once

#include <filesystem>

namespace mesquite {

// With its links followed and its folder made: renaming onto a link would replace the link, and onto a device, the
// device. Throws DataError.
std::filesystem::path prepare_output(const std::filesystem::path& path);

}  // namespace mesquite
