// Where scripts come from.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace mesquite::games::quake3::script {

// It may throw DataError.
using FindFile = std::function<std::optional<File>(std::string_view path)>;
using Print = std::function<void(std::string_view text)>;

struct Sources {
  FindFile find_file;
  std::string folder;                // With its slash. Every path starts from here, an included file's too.
  std::vector<std::string> defines;  // Each is what would follow "#define".
};

}  // namespace mesquite::games::quake3::script
