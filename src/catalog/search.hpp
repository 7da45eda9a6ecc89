// Finds the file that a user means by what they typed.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "catalog/engine.hpp"
#include "catalog/unpacker.hpp"

namespace mesquite::catalog {

// Searches only when it must, so a request made of plain paths reads no folder.
class Search {
 public:
  explicit Search(std::vector<std::filesystem::path> extra_folders) : extra_folders_(std::move(extra_folders)) {}

  const std::vector<GameFile>& games();
  std::vector<GameFile> games_of(const Engine* engine);

  // A path, perhaps in another letter case, without its extension, or leading into a zip; or else a game's id, or a
  // name in one of the search folders. Throws DataError.
  Location locate(const std::filesystem::path& typed);
  // By name alone, in `folder` or the search folders.
  std::optional<Location> find_name(const std::filesystem::path& name, const std::filesystem::path& folder);

  // "Mesquite looked in A, B and C."
  std::string where_it_looked();
  // That, and how to get a game.
  std::string how_to_get_a_game();

 private:
  const std::vector<std::filesystem::path>& folders();
  std::optional<Location> find_id(const std::string& id);

  std::vector<std::filesystem::path> extra_folders_;
  std::optional<std::vector<std::filesystem::path>> folders_;
  std::optional<std::vector<GameFile>> games_;
};

// If a leading part of the path is a zip.
std::optional<Location> find_inside_zip(const std::filesystem::path& path);

// The part of Search::locate that reads no search folder. `extensions` are those that may have been left off.
std::optional<Location> find_path(const std::filesystem::path& typed, std::span<const std::string_view> extensions);

}  // namespace mesquite::catalog
