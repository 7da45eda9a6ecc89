// Finds games, recognises users' files by their content, and opens them. The only place that knows every game.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"
#include "game/content.hpp"

namespace mesquite::catalog {

struct FoundGame {
  std::string id;
  std::string name;
  std::string engine;
  std::filesystem::path path;
};

// The current folder, `extra`, and those that the environment and the stores name, in the order searched.
std::vector<std::filesystem::path> search_folders(const std::vector<std::filesystem::path>& extra);

// Best first. Unreadable and unrecognised files are passed over.
std::vector<FoundGame> find_games(const std::vector<std::filesystem::path>& folders);

struct Request {
  std::string game;                            // A file, folder, zip or id. If empty, it is worked out.
  std::vector<std::filesystem::path> files;    // Mods, patches, demos or a game: files, folders or zips, in load order.
  std::vector<File> demos;                     // To be played, and so a hint to the game.
  std::vector<std::filesystem::path> folders;  // The user's own places to search.
  bool needs_server = false;  // If nothing else decides, the game is one of those with servers and a console.
};

struct Opened {
  std::shared_ptr<const game::Content> content;
  std::vector<File> demos;  // Those that were among Request::files.
};

// Throws DataError.
Opened open(const Request& request, const Diagnostics& warn);

// The demos in a file, a zip, or a folder at any depth, in order of name. Throws DataError if there are none.
// `left_out` is told of each archive among them that cannot be opened, and so may hide more.
std::vector<File> gather_demos(const std::filesystem::path& path, const Diagnostics& left_out = ignore_warning);

// Sorts a batch into groups that can each be opened together: indices into `request.demos`, in order, of those that
// need the same game and mods. Throws DataError.
std::vector<std::vector<std::size_t>> group_demos(const Request& request);

}  // namespace mesquite::catalog
