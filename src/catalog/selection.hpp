// What to use of all that a user has named: games, mods and demos, without the readmes and the extras.
#pragma once

#include <string>
#include <vector>

#include "catalog/engine.hpp"
#include "catalog/unpacker.hpp"

namespace mesquite::catalog {

// Or a patch or a game. Throws DataError.
bool holds_mod(const Location& location);

// The game is added first, then the files in load order. Its functions throw DataError.
class Selection {
 public:
  explicit Selection(Diagnostics warn) : warn_(std::move(warn)) {}

  void add_game(const Location& location);
  void add_file(const Location& location);

  // Empty if none was named. A folder or a zip may offer several.
  const std::vector<GameFile>& games() const { return games_; }
  const std::string& source_of_games() const { return source_of_games_; }
  const std::vector<File>& demos() const { return demos_; }
  bool has_parts() const { return !groups_.empty(); }
  // That of the first mod or demo, or null.
  const Engine* engine() const { return engine_; }

  // In load order, and without the alternatives in a package that do not suit the game.
  std::vector<Part> parts() const;

 private:
  struct Group {
    std::string package;  // Empty for a file that was named itself.
    std::vector<Part> parts;
  };

  bool take_games(Contents& contents);
  bool take_whole(const Contents& contents);
  void drop_unusable(Contents& contents) const;
  void note_engine(const Item& item);

  Diagnostics warn_;
  Unpacker unpacker_;
  std::vector<GameFile> games_;
  std::string source_of_games_;
  std::vector<Group> groups_;
  std::vector<File> demos_;
  const Engine* engine_ = nullptr;
};

}  // namespace mesquite::catalog
