#include "catalog/wolf/wolf_engine.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "catalog/names.hpp"
#include "catalog/wolf/file_set.hpp"
#include "formats/wolf/demo.hpp"

namespace mesquite::catalog::wolf {
namespace {

using games::wolf::Edition;

const Edition& edition_of(const GameFile& game) {
  return games::wolf::recognise(gather_set(game.file)[Member::GraphicsHead]);
}

// The DOS game calls its demos DEMO0.WL6, or just DEMO0.
bool is_named_as_demo(std::string_view path) {
  const std::string stem = stem_of(path);
  const std::string extension = extension_of(path);
  return extension == ".dem" || (stem.size() == 5 && stem.starts_with("demo") &&
                                 (extension.empty() || extension.starts_with(".wl") || extension.starts_with(".s")));
}

class WolfEngine final : public Engine {
 public:
  const Customs& customs() const override { return customs_; }

  std::optional<Kind> classify(const Clues& clues) const override {
    if (member_named(clues.path)) return Kind{Role::Game};
    if (stem_of(clues.path) == "maptemp") {
      return Kind{.role = Role::Unsupported,
                  .cause = "it holds maps in the form of Wolfenstein 3D 1.0 or its editor",
                  .remedy = "Use version 1.4, whose maps are in GAMEMAPS."};
    }
    const bool may_go_on = clues.head.size() == head_size;
    if (formats::wolf::looks_like_demo(clues.head, may_go_on, is_named_as_demo(clues.path))) return Kind{Role::Demo};
    return std::nullopt;
  }

  std::optional<GameFile> identify(const File& file) const override {
    const Sources set = gather_set(file);
    if (!is_whole(set)) return std::nullopt;
    const Edition& edition = games::wolf::recognise(set[Member::GraphicsHead]);
    // Its maps stand for it, since they are what a mod most surely changes.
    constexpr int after_doom = 100;
    GameFile game{.file = set[Member::Maps],
                  .engine = this,
                  .id = std::string(edition.id),
                  .name = std::string(edition.name),
                  .rank = after_doom + static_cast<int>(&edition - games::wolf::editions().data())};
    for (const File& member : set.files) game.companions.push_back(member.name);
    return game;
  }

  void require_companions(const File& file) const override {
    if (const Sources set = gather_set(file); !is_whole(set)) refuse_incomplete(file, set);
  }

  std::vector<Part> arrange(const std::string& package, std::vector<Part> parts, const GameFile* game,
                            const Diagnostics& /*warn*/) const override {
    const auto is_for = [](const Part& part, const File& file) {
      return extension_of(part.file.name) == extension_of(file.name);
    };
    if (game != nullptr && std::ranges::any_of(parts, [&](const Part& part) { return is_for(part, game->file); }))
      std::erase_if(parts, [&](const Part& part) { return !is_for(part, game->file); });
    for (const Part& part : parts) {
      const auto rival = std::ranges::find_if(parts, [&](const Part& other) {
        return &other != &part && stem_of(other.file.name) == stem_of(part.file.name);
      });
      if (rival != parts.end())
        throw DataError(package, fmt::format("it holds both {} and {}", part.file.name, rival->file.name),
                        "Name one of them.");
    }
    return parts;
  }

  std::vector<std::string> recorded_mods(const File& /*demo*/) const override { return {}; }

  std::string game_clues(const File& demo) const override {
    return fmt::format("{}{}", demo.bytes.empty() ? 0 : demo.bytes[0], extension_of(demo.name));
  }

  // It has the demos' maps, and the files' extension.
  std::vector<GameFile> best_games(std::span<const GameFile> games, std::span<const Part> parts,
                                   std::span<const File> demos) const override {
    const auto merit = [&](const GameFile& game) {
      const int floors = edition_of(game).floors;
      const auto shares_extension = [&](const File& file) {
        return extension_of(file.name) == extension_of(game.file.name);
      };
      return std::pair(
          std::ranges::count_if(demos, [&](const File& demo) { return !demo.bytes.empty() && demo.bytes[0] < floors; }),
          std::ranges::any_of(parts, shares_extension, &Part::file) || std::ranges::any_of(demos, shares_extension));
    };
    std::vector<GameFile> best(games.begin(), games.end());
    if (best.empty()) return best;
    const auto most = merit(std::ranges::max(games, {}, merit));
    std::erase_if(best, [&](const GameFile& game) { return merit(game) < most; });
    return best;
  }

  std::shared_ptr<const game::Content> load(const GameFile& game, std::span<const Part> parts,
                                            const Diagnostics& warn) const override {
    Sources sources = gather_set(game.file);
    if (!is_whole(sources)) refuse_incomplete(game.file, sources);
    for (const Part& part : parts) {
      if (extension_of(part.file.name)[1] != extension_of(game.file.name)[1])
        warn(fmt::format("{}: by its extension, it is not for {}", part.file.name, game.name));
      apply_mod(part.file, sources);
    }
    return games::wolf::load(sources, warn);
  }

 private:
  Customs customs_{
      .engine = "wolf",
      .data_folders = {"games/wolf3d", "wolf3d"},
      .store_words = {"wolfenstein", "spear"},
      .game_names = {"gamemaps.wl6", "gamemaps.wl1", "gamemaps.sod", "gamemaps.sdm"},
      .set_extensions = {".wl1", ".wl6", ".sod", ".sdm", ".sd1", ".sd2", ".sd3"},
      .demo_extensions = {".dem"},
      .free_game = "So is Wolfenstein 3D's: `game-data-packager wolf3d` fetches it.",
  };
};

}  // namespace

const Engine& engine() {
  static const WolfEngine the_engine;
  return the_engine;
}

}  // namespace mesquite::catalog::wolf
