#include "support/quake_data.hpp"

#include <cstdlib>

namespace mesquite::test {

std::optional<std::filesystem::path> unpacked_data(std::string_view name) {
  const char* const home = std::getenv("HOME");
  const std::filesystem::path path =
      std::filesystem::path(home != nullptr ? home : "") / ".cache/mesquite-test-data" / name;
  return std::filesystem::exists(path) ? std::optional(path) : std::nullopt;
}

}  // namespace mesquite::test
