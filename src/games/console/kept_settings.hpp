// What the user has set at the console, kept in a config.cfg that they may edit too.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "games/brush/script.hpp"

namespace mesquite::games::console {

inline constexpr std::size_t max_script_size = std::size_t{1} << 20;

class KeptSettings {
 public:
  explicit KeptSettings(std::filesystem::path file) : file_(std::move(file)) {}

  // It replaces any earlier command about the same key, alias or variable.
  void keep(const brush::CommandLine& line);
  // The file's other lines stay as they are. Throws DataError.
  void store();

 private:
  std::filesystem::path file_;
  std::map<std::string, std::string> changes_;  // By subject.
};

}  // namespace mesquite::games::console
