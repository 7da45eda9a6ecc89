// A pak's first bytes do not say which Quake it is for. Quake's engine claims them all, and passes on those of this
// one.
#include "catalog/quake2/quake2_engine.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/tolerance.hpp"
#include "catalog/names.hpp"
#include "catalog/quake/game_folder.hpp"
#include "catalog/quake/quake_engine.hpp"
#include "formats/quake2/bsp.hpp"
#include "games/quake2/client/recorded_game.hpp"
#include "games/quake2/content.hpp"
#include "games/quake2/library/finding.hpp"
#include "games/quake2/protocol/demo_file.hpp"
#include "vfs/pak.hpp"

namespace mesquite::catalog::quake2 {
namespace {

namespace fs = std::filesystem;
using games::quake2::GameFolder;
using quake::folder_of;

constexpr std::string_view base_folder = "baseq2";
constexpr std::string_view palette_path = "pics/colormap.pcx";

// "game.so", "gamex86.dll", "gamei386.so" and the like.
bool is_named_as_library(std::string_view path) {
  const std::string name = name_of(path);
  const bool has_machine = name.starts_with("gamex") || name.starts_with("gamei") || name.starts_with("gamea");
  return (stem_of(path) == "game" || has_machine) && (name.ends_with(".so") || name.ends_with(".dll"));
}

bool is_surely_ours(const vfs::FileTree& files) {
  if (files.contains("progs.dat")) return false;
  const std::vector<std::string> maps = files.paths("maps/", ".bsp");
  if (!maps.empty()) return formats::quake2::has_bsp_signature(files.find(maps.front())->bytes);
  return files.contains(palette_path) || !files.paths("", ".md2").empty() || !files.paths("", ".wal").empty() ||
         std::ranges::any_of(files.paths("game"), is_named_as_library);
}

bool is_sign_of_mod(const Item& item) {
  const bool is_pak = item.kind.engine == &quake::engine() && extension_of(item.name) == ".pak";
  return (is_pak || item.kind.engine == &engine()) && (item.kind.role == Role::Game || item.kind.role == Role::Mod);
}

const quake::FolderCustoms& folder_customs() {
  static const quake::FolderCustoms customs{
      .is_sign_of_mod = is_sign_of_mod,
      .inner_folders = {"/maps/", "/models/", "/players/", "/textures/", "/pics/", "/sound/", "/music/", "/env/"},
      .loads_every_pak = true};
  return customs;
}

std::string last_name_of(const std::string& folder) {
  std::error_code error;
  const fs::path whole = fs::absolute(folder.empty() ? "." : folder, error) / "";
  return to_lower(whole.lexically_normal().parent_path().stem().native());
}

GameFolder folder_at(const std::string& root, vfs::FileTree files) {
  std::error_code error;
  const fs::path path = root.empty() ? "." : root;
  return {last_name_of(root), fs::is_directory(path, error) ? path : "", std::move(files)};
}

GameFolder folder_of_game(const GameFile& game) {
  GameFolder own;
  if (game.folder.empty() && !quake::owns_folder(game.file)) {
    own.files.add_pak(game.file);
    return own;
  }
  // GOG keeps the music beside the game's folder.
  const std::string music = game.folder + "../music/";
  if (std::error_code error; fs::is_directory(music, error)) {
    const auto tracks = std::make_shared<vfs::FileTree>(quake::read_folder(music, folder_customs()));
    for (const std::string& path : tracks->paths(""))
      own.files.add("music/" + path, [tracks, path] { return *tracks->find(path); });
  }
  own.files.add_tree(quake::read_folder(game.folder, folder_customs()));
  own.path = folder_at(game.folder, {}).path;
  return own;
}

std::optional<GameFolder> read_single(const Item& item) {
  if (!is_sign_of_mod(item)) return std::nullopt;
  File file = quake::read_item(item);
  const std::string root = folder_of(item.name);
  GameFolder mod;
  if (vfs::has_pak_signature(file.bytes)) {
    if (quake::pak_number(item.name)) mod.name = last_name_of(root);
    mod.files.add_pak(file);
  } else if (formats::quake2::has_bsp_signature(file.bytes)) {
    mod.files.add("maps/" + stem_of(item.name) + ".bsp", [file] { return file; });
  } else if (is_named_as_library(item.name)) {
    mod = folder_at(root, {});
    mod.files.add(name_of(item.name), [file] { return file; });
  } else {
    throw DataError(item.name, "it is one file of a mod for Quake II", "Name the mod's folder or zip.");
  }
  return mod;
}

class Quake2Engine final : public Engine {
 public:
  const Customs& customs() const override { return customs_; }

  std::optional<Kind> classify(const Clues& clues) const override {
    const std::string_view head = as_text(clues.head);
    const bool is_library = is_named_as_library(clues.path) && (head.starts_with("\177ELF") || head.starts_with("MZ"));
    if (formats::quake2::has_bsp_signature(clues.head) || head.starts_with("IDP2") || is_library)
      return Kind{Role::Mod};
    if (head.starts_with("QBSP")) {
      return Kind{.role = Role::Unsupported,
                  .cause = "it is a map in the larger format of Quake II's 2023 release",
                  .remedy = "Use a version of it that is made for the original game."};
    }
    // It stands for a game whose files are all loose.
    if (to_lower(clues.path).ends_with(palette_path)) return Kind{Role::Game};
    if (games::quake2::looks_like_demo(clues.head) && !extension_of(clues.path).starts_with(".dm_"))
      return Kind{Role::Demo};
    return std::nullopt;
  }

  // A mod may bring a palette and a font of its own, but hardly the menus' cursor too.
  std::optional<GameFile> identify(const File& file) const override {
    vfs::FileTree own;
    const bool is_pak = vfs::has_pak_signature(file.bytes);
    if (is_pak) own.add_pak(file);
    if (!is_pak && !to_lower(file.name).ends_with(palette_path)) return std::nullopt;
    const std::string folder =
        is_pak ? folder_of(file.name) : file.name.substr(0, file.name.size() - palette_path.size());
    const auto has = [&](std::string_view path) {
      return is_pak ? own.contains(path) : quake::exists(folder + std::string(path));
    };
    if (!has(palette_path) || !has("pics/conchars.pcx")) return std::nullopt;
    const bool is_in_base_folder = last_name_of(folder) == base_folder;
    const bool is_first =
        quake::pak_number(file.name) == 0 || !quake::owns_folder(file) || !quake::exists(folder + "pak0.pak");
    if (!is_first || !(is_in_base_folder || has("pics/m_cursor0.pcx"))) return std::nullopt;

    constexpr int after_quake = 250;
    GameFile game{.file = file, .engine = this, .id = "quake2", .name = "Quake II", .rank = after_quake};
    if (quake::owns_folder(file)) game.folder = folder;
    if (has("maps/demo1.bsp") && !has("maps/base1.bsp")) {
      game.name = "Quake II (demo)";
      game.rank += 1;
    } else if (has("fonts/qconfont.kfont")) {
      // It is installed beside the original, which is the one that plays.
      game.name = "Quake II (2023)";
      game.rank += 2;
    }
    if (!is_in_base_folder) game.rank += 10;
    return game;
  }

  std::optional<Part> adopt(const Contents& contents, bool is_for_our_game) const override {
    std::optional<GameFolder> mod;
    if (!contents.is_package) {
      mod = read_single(contents.items.front());
    } else if (const std::optional<std::string> root = quake::find_root(contents, folder_customs(), is_for_our_game)) {
      mod = folder_at(*root, quake::read_under(*root, contents.items, folder_customs()));
    }
    if (!mod || !(is_for_our_game ? !mod->files.contains("progs.dat") : is_surely_ours(mod->files)))
      return std::nullopt;
    return Part{.file = {.name = without_closing_slashes(contents.name)}, .details = std::move(*mod)};
  }

  // A server chooses the name, so it must lead nowhere but to a folder beside the game's.
  std::vector<std::string> recorded_mods(const File& demo) const override {
    const std::string folder = to_lower(games::quake2::opening_of(demo).folder);
    const bool is_plain = folder.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
    return is_plain && !folder.empty() && folder != base_folder ? std::vector{folder} : std::vector<std::string>();
  }

  std::string game_clues(const File& demo) const override { return games::quake2::opening_of(demo).map_path; }

  // It has the demos' maps.
  std::vector<GameFile> best_games(std::span<const GameFile> games, std::span<const Part> /*parts*/,
                                   std::span<const File> demos) const override {
    return of_most_merit(games, [&](const GameFile& game) {
      const vfs::FileTree files =
          demos.empty() ? vfs::FileTree() : or_warning(ignore_warning, [&] { return folder_of_game(game).files; });
      return std::ranges::count_if(demos, [&](const File& demo) { return files.contains(game_clues(demo)); });
    });
  }

  std::shared_ptr<const game::Content> load(const GameFile& game, std::span<const Part> parts,
                                            const Diagnostics& warn) const override {
    games::quake2::Sources sources{{game.id, game.name, {game.file}}, {folder_of_game(game)}};
    for (const Part& part : parts) {
      const auto* const mod = std::any_cast<GameFolder>(&part.details);
      if (mod == nullptr)
        throw DataError(part.file.name, "it is not a mod for Quake II", "Name the files of one game.");
      sources.identity.files.push_back(part.file);
      sources.folders.push_back(*mod);
    }
    return games::quake2::load(std::move(sources), warn);
  }

 private:
  Customs customs_{
      .engine = "quake2",
      .data_folders = {"games/quake2", "games/quake2-demo", "quake2", "YamagiQ2"},
      .store_words = {"quake"},
      .game_names = {"pak0.pak"},
      .data_extensions = {".pak", ".bsp"},
      .demo_extensions = {".dm2"},
      .free_game = "So is Quake II's demo: `game-data-packager quake2` fetches it.",
      .game_folder = base_folder,
      .has_servers = true,
      .mod_homes = games::quake2::library_homes(),
  };
};

}  // namespace

const Engine& engine() {
  static const Quake2Engine the_engine;
  return the_engine;
}

}  // namespace mesquite::catalog::quake2
