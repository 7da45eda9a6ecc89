#include "catalog/quake3/quake3_engine.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "catalog/names.hpp"
#include "catalog/quake3/mod_folder.hpp"
#include "games/quake3/assets.hpp"
#include "games/quake3/client/demo_file.hpp"
#include "games/quake3/content.hpp"
#include "games/quake3/files/game_folders.hpp"

namespace mesquite::catalog::quake3 {
namespace {

using namespace std::string_view_literals;
using games::quake3::GameFolder;

constexpr std::string_view map_signature = "IBSP\x2e\0\0\0"sv;

constexpr std::array base_folders{"baseq3"sv, "baseoa"sv, "demoq3"sv};

bool is_in_base_folder(const File& file) {
  std::error_code error;
  const std::string folder = std::filesystem::absolute(file.name, error).lexically_normal().parent_path();
  return is_among(name_of(folder), base_folders);
}

// With the modules of its own, it is a mod of its own. Otherwise it adds to the folder below it.
bool has_modules(const GameFolder& folder) {
  return std::ranges::any_of(folder.paks, [](const auto& pak) { return !pak->files().paths("vm/").empty(); });
}

class Quake3Engine final : public Engine {
 public:
  const Customs& customs() const override { return customs_; }

  std::optional<Kind> classify(const Clues& clues) const override {
    if (as_text(clues.head).starts_with(map_signature)) return Kind{Role::Mod};
    if (is_among(extension_of(clues.path), games::quake3::demo_endings) || games::quake3::begins_like_demo(clues.head))
      return Kind{Role::Demo};
    return std::nullopt;
  }

  // A mod may bring settings of its own, but hardly the console's letters too.
  std::optional<GameFile> identify(const File& file) const override {
    const games::quake3::Pak pak(file, "pak0");
    if (!pak.files().contains("default.cfg") || pak.files().paths("gfx/2d/bigchars.").empty()) return std::nullopt;

    constexpr int after_quake = 300;
    GameFile game{.file = file, .engine = this, .id = "quake3", .name = "Quake III Arena", .rank = after_quake};
    game.folder = file.name.substr(0, file.name.rfind('/') + 1);
    if (games::quake3::is_open_arena(pak.files())) {
      game.id = "openarena";
      game.name = "OpenArena";
      game.rank += 1;
    }
    if (!is_in_base_folder(file)) game.rank += 10;
    return game;
  }

  std::optional<Part> adopt(const Contents& contents, bool is_for_our_game) const override {
    std::optional<ModFolder> mod = read_mod(contents, is_for_our_game);
    if (!mod) return std::nullopt;
    return Part{.file = {.name = without_closing_slashes(contents.name)}, .details = std::move(*mod)};
  }

  std::vector<std::string> recorded_mods(const File& demo) const override {
    const std::string mod = games::quake3::mod_of_demo(demo);
    if (mod.empty() || is_among(to_lower(mod), base_folders)) return {};
    return {games::quake3::folder_name_for(mod)};
  }

  std::string game_clues(const File& demo) const override { return extension_of(demo.name); }

  // Each names its demos for its own protocol.
  std::vector<GameFile> best_games(std::span<const GameFile> games, std::span<const Part> /*parts*/,
                                   std::span<const File> demos) const override {
    const auto merit = [&](const GameFile& game) {
      const auto suits = [&](const File& demo) {
        return (extension_of(demo.name) >= ".dm_70") == game.id.starts_with("openarena");
      };
      return std::pair(is_in_base_folder(game.file), std::ranges::count_if(demos, suits));
    };
    std::vector<GameFile> best(games.begin(), games.end());
    if (!best.empty())
      std::erase_if(
          best, [&, most = merit(std::ranges::max(games, {}, merit))](const auto& game) { return merit(game) < most; });
    return best;
  }

  std::shared_ptr<const game::Content> load(const GameFile& game, std::span<const Part> parts,
                                            const Diagnostics& warn) const override {
    game::Identity identity{game.id, game.name, {game.file}};
    std::vector folders{std::make_shared<const GameFolder>(read_base_folder(game.folder))};
    for (const Part& part : parts) {
      const auto* const mod = std::any_cast<ModFolder>(&part.details);
      if (mod == nullptr)
        throw DataError(part.file.name, "it is not a mod for Quake III", "Name the files of one game.");
      GameFolder folder = mod->folder;
      if (mod->is_loose && !has_modules(folder)) folder.name = folders.back()->name;
      folders.push_back(std::make_shared<const GameFolder>(std::move(folder)));
      identity.files.push_back(part.file);
    }
    return games::quake3::load(std::move(identity), games::quake3::SearchPath(std::move(folders)), warn);
  }

 private:
  Customs customs_{
      .engine = "quake3",
      .data_folders = {"games/openarena/baseoa", "games/quake3", "games/quake3-data", "games/quake3-demo-data/demoq3"},
      .store_words = {"quake", "openarena"},
      .game_names = {"pak0.pk3"},
      .data_extensions = {".pk3"},
      .demo_extensions = {games::quake3::demo_endings.begin(), games::quake3::demo_endings.end()},
      .free_game = "OpenArena is a free game for Quake III's engine: `apt-get install openarena`.",
      .game_folder = "baseq3",
      .has_servers = true,
      .game_zip = "pak0.pk3",
  };
};

}  // namespace

const Engine& engine() {
  static const Quake3Engine the_engine;
  return the_engine;
}

}  // namespace mesquite::catalog::quake3
