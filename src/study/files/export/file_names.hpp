// Paths on disk for entries, whose names may be anything. Each stays inside its folder and is nobody else's, even where
// letter case does not count.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>

namespace mesquite::study {

// One name, with no slash. Quake's * becomes # and Doom's \ becomes ^, as their tools have it, and any other byte that
// some system refuses becomes %XX.
std::string safe_file_name(std::string_view name);

// Those that are taken in one folder, and below it.
class FileNames {
 public:
  // The folders that a name passes through, each with its closing slash. Entries share them.
  std::string claim_folders(std::string_view name);
  bool is_taken(const std::string& path) const;
  // If that is taken, the stem gains ~2, ~3 and so on. The parts are safe already.
  std::string claim(const std::string& folders, std::string_view stem, std::string_view extension);

 private:
  std::unordered_map<std::string, std::string> folders_;  // From the path that was wanted, in lower case.
  std::unordered_map<std::string, std::size_t> claims_;   // How often each was wanted, by the same.
};

}  // namespace mesquite::study
