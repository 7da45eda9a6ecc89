// Where the menus keep saved games: a folder for each combination of game and mods.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "game/content.hpp"
#include "host/save_file.hpp"

namespace mesquite::player {

struct SaveSlot {
  std::filesystem::path path;
  bool is_used = false;
  std::optional<host::SaveHeader> header;  // Missing from a used slot if the file cannot be read.
  std::filesystem::file_time_type written = std::filesystem::file_time_type::min();
};

class SaveSlots {
 public:
  static constexpr int count = 7;  // Numbered from 1, besides the quicksave.

  SaveSlots(const std::filesystem::path& data_folder, const game::Identity& identity);

  const std::filesystem::path& folder() const { return folder_; }
  // `name` is a plain file's.
  SaveSlot named(const std::string& name) const;
  SaveSlot numbered(int number) const;
  SaveSlot quick() const;
  std::filesystem::path scores_file() const { return folder_ / "scores.toml"; }

 private:
  std::filesystem::path folder_;
};

// By its contents or, so that a damaged one is refused as a save, by its extension.
bool is_saved_game(const std::filesystem::path& path);

}  // namespace mesquite::player
