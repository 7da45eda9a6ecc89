// What the catalog must know of a family of games. Searching, unpacking and explaining are the same for all of them.
#pragma once

#include <any>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"
#include "catalog/kind.hpp"
#include "catalog/unpacker.hpp"
#include "game/content.hpp"
#include "vfs/file_tree.hpp"

namespace mesquite::catalog {

// Where a family's files are kept and what they are called. Names are in lower case, and only ever hints.
struct Customs {
  std::string_view engine;                        // As `mesquite games` lists it.
  std::vector<const char*> variables;             // Each names folders, with colons between them.
  std::vector<std::string_view> data_folders;     // Under each XDG data folder.
  std::vector<std::string_view> store_words;      // One is in the name of a folder that a store installs.
  std::vector<std::string_view> game_names;       // Looked for first in a crowded folder.
  std::vector<std::string_view> data_extensions;  // Of games, mods and patches.
  std::vector<std::string_view> set_extensions;   // Of games in several files, and of their settings and saves too.
  std::vector<std::string_view> demo_extensions;
  std::string_view free_game;    // A sentence on how to get one.
  std::string_view game_folder;  // If its games are a folder of this name, with their mods in folders beside it.
  bool has_servers = false;      // And a console.
  std::vector<std::filesystem::path> mod_homes;  // Where a system installs the code of mods, a folder for each.
  std::string_view game_zip;  // The name of a zip that may be a game itself, and is then not unpacked.
};

struct GameFile {
  File file;
  const Engine* engine = nullptr;
  std::string id;
  std::string name;
  int rank = 0;                         // When nothing else decides, the lowest is played.
  std::vector<std::string> companions;  // The names of all its files, if it has several.
  std::string folder;                   // With its closing slash, if all that is in one belongs to it.
};

// A mod, a patch or a resource.
struct Part {
  File file;
  Role role = Role::Mod;
  std::shared_ptr<const vfs::FileTree> tree;  // If it is a whole folder, for which `file` stands.
  std::any details;                           // What else its engine has made of it.
};

// Its functions throw DataError.
class Engine {
 public:
  virtual ~Engine() = default;

  virtual const Customs& customs() const = 0;

  // Nothing if the file is none of this family's. It never throws.
  virtual std::optional<Kind> classify(const Clues& clues) const = 0;
  // For a file of Role::Game. Nothing if it is a mod after all.
  virtual std::optional<GameFile> identify(const File& file) const = 0;

  // For a file of which `identify` made nothing: throws if it is of a game that lacks others, and names those.
  virtual void require_companions(const File& /*file*/) const {}

  // For a family whose mods are whole folders: the contents as one part, if they are such a mod. Unless
  // `is_for_our_game`, they must also be clearly of this family.
  virtual std::optional<Part> adopt(const Contents& /*contents*/, bool /*is_for_our_game*/) const {
    return std::nullopt;
  }

  // Which of the parts in one zip or folder to load, in order. `game` is null if it is yet to be worked out.
  virtual std::vector<Part> arrange(const std::string& /*package*/, std::vector<Part> parts, const GameFile* /*game*/,
                                    const Diagnostics& /*warn*/) const {
    return parts;
  }
  // The names, without folders, of the mods that a demo says it was recorded with.
  virtual std::vector<std::string> recorded_mods(const File& demo) const = 0;
  // Equal for demos that suit the same games, so that a batch needs few comparisons.
  virtual std::string game_clues(const File& demo) const = 0;
  // Those of `games` that suit the parts and demos best, in the order given. Empty only if `games` is.
  virtual std::vector<GameFile> best_games(std::span<const GameFile> games, std::span<const Part> parts,
                                           std::span<const File> demos) const = 0;

  virtual std::shared_ptr<const game::Content> load(const GameFile& game, std::span<const Part> parts,
                                                    const Diagnostics& warn) const = 0;
};

std::span<const Engine* const> engines();

// For `best_games`: all those whose `merit_of(game)` is the greatest.
std::vector<GameFile> of_most_merit(std::span<const GameFile> games, const auto& merit_of) {
  std::vector<GameFile> best;
  decltype(merit_of(games.front())) most{};
  for (const GameFile& game : games) {
    const auto merit = merit_of(game);
    if (merit > most) best.clear();
    if (best.empty()) most = merit;
    if (merit == most) best.push_back(game);
  }
  return best;
}

// One of the lists in Customs, joined over all engines.
template <typename Word>
std::vector<Word> from_all_engines(std::vector<Word> Customs::* list) {
  std::vector<Word> words;
  for (const Engine* engine : engines())
    words.insert(words.end(), (engine->customs().*list).begin(), (engine->customs().*list).end());
  return words;
}

}  // namespace mesquite::catalog
