#include "catalog/quake/quake_engine.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/tolerance.hpp"
#include "catalog/names.hpp"
#include "catalog/quake/game_folder.hpp"
#include "catalog/quake2/quake2_engine.hpp"
#include "formats/quake/art.hpp"
#include "formats/quake/bsp.hpp"
#include "formats/quake/demo.hpp"
#include "formats/quake/models.hpp"
#include "formats/quake/progs.hpp"
#include "formats/quake/text_save.hpp"
#include "games/quake1/assets.hpp"
#include "games/quake1/content.hpp"
#include "vfs/folder.hpp"
#include "vfs/pak.hpp"

namespace mesquite::catalog::quake {
namespace {

namespace format = formats::quake;

bool is_in_base_folder(const File& file) {
  std::error_code error;
  return to_lower(folder_of(std::filesystem::absolute(file.name, error).lexically_normal().native()))
      .ends_with("/id1/");
}

bool has_beside(const File& file, const std::string& name) { return exists(folder_of(file.name) + name); }

bool is_sign_of_mod(const Item& item) {
  return item.kind.engine == &engine() && (item.kind.role == Role::Game || item.kind.role == Role::Mod);
}

const FolderCustoms& folder_customs() {
  static const FolderCustoms customs{is_sign_of_mod, {"/maps/", "/progs/", "/sound/", "/music/", "/gfx/"}};
  return customs;
}

vfs::FileTree files_of(const GameFile& game) {
  if (owns_folder(game.file)) return read_folder(folder_of(game.file.name), folder_customs());
  vfs::FileTree tree;
  tree.add_pak(game.file);
  return tree;
}

// A map, a program or a pak.
vfs::FileTree read_single(const Item& item) {
  vfs::FileTree tree;
  const File file = read_item(item);
  const auto add = [&](const std::string& path, const File& contents) {
    tree.add(path, [contents] { return contents; });
  };
  if (vfs::has_pak_signature(file.bytes)) {
    tree.add_pak(file);
  } else if (format::has_bsp_signature(file.bytes)) {
    add("maps/" + stem_of(item.name) + ".bsp", file);
    if (const auto lit = item.zip ? std::nullopt
                                  : vfs::find_ignoring_case(std::filesystem::path(item.path).replace_extension(".lit")))
      add("maps/" + stem_of(item.name) + ".lit", read_file(*lit));
  } else {
    add(format::has_progs_signature(file.bytes) ? "progs.dat"
        : name_of(item.name) == "gfx.wad"       ? "gfx.wad"
                                                : "progs/" + name_of(item.name),
        file);
  }
  return tree;
}

std::optional<vfs::FileTree> read_mod(const Contents& contents, bool is_surely_for_quake) {
  if (!contents.is_package)
    return is_sign_of_mod(contents.items.front()) ? std::optional(read_single(contents.items.front())) : std::nullopt;
  const std::optional<std::string> root = find_root(contents, folder_customs(), is_surely_for_quake);
  return root ? std::optional(read_under(*root, contents.items, folder_customs())) : std::nullopt;
}

class QuakeEngine final : public Engine {
 public:
  const Customs& customs() const override { return customs_; }

  std::optional<Kind> classify(const Clues& clues) const override {
    const ByteSpan head = clues.head;
    if (vfs::has_pak_signature(head)) return Kind{Role::Game};
    if (format::has_wad2_signature(head)) {
      if (name_of(clues.path) == "gfx.wad") return Kind{Role::Game};
      return Kind{.role = Role::Unsupported,
                  .cause = "it is a WAD2 of textures, for making Quake's maps",
                  .remedy = "Name the compiled map."};
    }
    if (format::has_bsp_signature(head) || format::has_mesh_signature(head) || format::has_sprite_signature(head) ||
        (format::has_progs_signature(head) && stem_of(clues.path) != "csprogs" && extension_of(clues.path) == ".dat")) {
      return Kind{Role::Mod};
    }
    if (format::looks_like_text_save(head))
      return Kind{.cause = "it is a saved game of Quake", .remedy = "Name it with --load."};
    if (format::looks_like_demo(head)) return Kind{Role::Demo};
    return std::nullopt;
  }

  // A mod may bring a palette of its own, but hardly the menus' cursor too.
  std::optional<GameFile> identify(const File& file) const override {
    vfs::FileTree own;
    const bool is_pak = vfs::has_pak_signature(file.bytes);
    if (is_pak) own.add_pak(file);
    if (own.contains("pics/colormap.pcx")) return quake2::engine().identify(file);
    const auto has = [&](const std::string& path) { return is_pak ? own.contains(path) : has_beside(file, path); };
    const bool is_first = pak_number(file.name) == 0 || !owns_folder(file) || !has_beside(file, "pak0.pak");
    if (!is_first || !has("gfx/palette.lmp") || !has("gfx.wad") ||
        !(is_in_base_folder(file) || has("gfx/menudot1.lmp")))
      return std::nullopt;

    constexpr int after_wolfenstein = 200;
    GameFile game{.file = file, .engine = this, .id = "quake", .name = "Quake", .rank = after_wolfenstein};
    if (owns_folder(file)) game.folder = folder_of(file.name);
    if (!own.paths("maps/lq").empty() || has("gfx/menumods.lmp")) {
      game.id = "librequake";
      game.name = "LibreQuake";
      game.rank += 2;
    } else if (!has("gfx/pop.lmp") && !(owns_folder(file) && has_beside(file, "pak1.pak"))) {
      game.name = "Quake (shareware)";
      game.rank += 1;
    }
    if (!is_in_base_folder(file)) game.rank += 10;
    return game;
  }

  std::optional<Part> adopt(const Contents& contents, bool is_for_our_game) const override {
    std::optional<vfs::FileTree> tree = read_mod(contents, is_for_our_game);
    if (!tree) return std::nullopt;
    // Its program stands for it, since that is what a save depends on.
    File file = tree->find("progs.dat").value_or(File{});
    file.name = without_closing_slashes(contents.name);
    return Part{.file = std::move(file), .tree = std::make_shared<vfs::FileTree>(std::move(*tree))};
  }

  std::vector<std::string> recorded_mods(const File& /*demo*/) const override { return {}; }

  std::string game_clues(const File& demo) const override { return games::quake1::map_needed_by(demo); }

  // It has the demos' maps, and is no mod.
  std::vector<GameFile> best_games(std::span<const GameFile> games, std::span<const Part> /*parts*/,
                                   std::span<const File> demos) const override {
    return of_most_merit(games, [&](const GameFile& game) {
      const vfs::FileTree files =
          demos.empty() ? vfs::FileTree() : or_warning(ignore_warning, [&] { return files_of(game); });
      return std::pair(
          std::ranges::count_if(demos, [&](const File& demo) { return games::quake1::suits_demo(files, demo); }),
          is_in_base_folder(game.file));
    });
  }

  std::shared_ptr<const game::Content> load(const GameFile& game, std::span<const Part> parts,
                                            const Diagnostics& warn) const override {
    games::quake1::Sources sources{.identity = {game.id, game.name, {game.file}}, .files = files_of(game)};
    for (const Part& part : parts) {
      if (!part.tree) throw DataError(part.file.name, "it is not a mod for Quake", "Name the files of one game.");
      sources.files.add_tree(*part.tree);
      sources.mod_files.add_tree(*part.tree);
      sources.identity.files.push_back(part.file);
      if (std::vector<std::string> maps = games::quake1::playable_maps(*part.tree); !maps.empty())
        sources.own_maps = std::move(maps);
    }
    return games::quake1::load(std::move(sources), warn);
  }

 private:
  Customs customs_{
      .engine = "quake",
      .data_folders = {"games/quake", "quake"},
      .store_words = {"quake"},
      .game_names = {"pak0.pak"},
      .data_extensions = {".pak", ".bsp"},
      .demo_extensions = {".dem"},
      .free_game = "So is Quake's shareware episode: `game-data-packager quake` fetches it.",
      .game_folder = "id1",
      .has_servers = true,
  };
};

}  // namespace

const Engine& engine() {
  static const QuakeEngine the_engine;
  return the_engine;
}

}  // namespace mesquite::catalog::quake
