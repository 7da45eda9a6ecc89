#include "catalog/doom/doom_engine.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include <fmt/core.h>

#include "base/byte_reader.hpp"
#include "catalog/doom/base_game.hpp"
#include "catalog/doom/download.hpp"
#include "catalog/doom/included_patches.hpp"
#include "catalog/doom/licensees.hpp"
#include "catalog/doom/mod_maps.hpp"
#include "catalog/doom/other_ports.hpp"
#include "catalog/names.hpp"
#include "formats/doom/dehacked_signature.hpp"

namespace mesquite::catalog::doom {
namespace {

using namespace std::string_view_literals;
using games::sector::doom::Campaign;

// Most mods were made on id's games, and most people know them. An original comes before its re-releases.
int rank_of(const Edition& edition) {
  constexpr std::array order{"doom2"sv, "doom"sv,      "plutonia"sv, "tnt"sv, "freedoom2"sv,
                             "doom1"sv, "freedoom1"sv, "freedm"sv,   "hacx"sv};
  const auto place = static_cast<int>(std::ranges::find(order, edition.id) - order.begin());
  return place * 4 + (edition.campaign == Campaign::Registered ? 2 : 0) + (edition.rerelease.empty() ? 0 : 1);
}

// A few games are signed PWAD, but all have too many lumps to be mistaken for an ordinary mod.
bool may_be_game(ByteSpan head) {
  constexpr std::uint32_t fewest_lumps = 1500;
  return head[0] == 'I' || (head.size() >= 8 && ByteReader(head.subspan(4), "").u32() >= fewest_lumps);
}

// As with the original's -file, a loose file replaces the lump of its own name.
vfs::Wad wrap_lump(const File& file, const games::sector::doom::Sources& sources) {
  const Name8 name = stem_of(file.name);
  const auto has_it = [&](const vfs::Wad& wad) { return wad.find(name) != nullptr; };
  if (!has_it(sources.game) && std::ranges::none_of(sources.mods, has_it)) {
    throw DataError(file.name,
                    fmt::format("it is neither a demo of a known version (it starts with {}) nor a lump of the game",
                                file.bytes.empty() ? 0 : file.bytes.front()),
                    "Check that it is the file you meant.");
  }
  const vfs::Lump lump{.name = name, .bytes = file.bytes};
  return vfs::Wad(File::holding(file.name, vfs::write_wad({&lump, 1})));
}

void mention_forgotten_patch(const vfs::Wad& mod, const Diagnostics& warn) {
  if (mod.find("DEHACKED") != nullptr) return;
  for (const char* extension : {".deh", ".DEH", ".bex", ".BEX"}) {
    const std::filesystem::path patch = std::filesystem::path(mod.file().name).replace_extension(extension);
    if (std::error_code error; std::filesystem::is_regular_file(patch, error) && patch != mod.file().name)
      return warn(fmt::format("{}: it may need {}: add that with --mod", mod.file().name, patch.string()));
  }
}

class DoomEngine final : public Engine {
 public:
  const Customs& customs() const override { return customs_; }

  std::optional<Kind> classify(const Clues& clues) const override {
    if (vfs::Wad::has_signature(clues.head)) return Kind{may_be_game(clues.head) ? Role::Game : Role::Mod};
    if (formats::doom::looks_like_demo(clues.head) || looks_like_licensed_demo(clues)) return Kind{Role::Demo};
    if (std::optional<Kind> kind = classify_zdoom_file(clues)) return kind;
    const std::string extension = extension_of(clues.path);
    if (extension == ".deh" || extension == ".bex" || extension == ".hhe" ||
        formats::doom::looks_like_dehacked(clues.head))
      return Kind{Role::Patch};
    return extension == ".lmp" ? std::optional(Kind{Role::Resource}) : std::nullopt;
  }

  std::optional<GameFile> identify(const File& file) const override {
    const vfs::Wad wad(file);
    if (const std::optional<LicensedGame> licensed = recognise_licensed(wad)) {
      const auto [id, name] = licensed->title;
      return GameFile{
          .file = file, .engine = this, .id = std::string(id), .name = std::string(name), .rank = licensed->rank};
    }
    refuse_relative(wad);
    const std::optional<Edition> edition = games::sector::doom::recognise(wad);
    if (!edition) return std::nullopt;
    return GameFile{.file = file,
                    .engine = this,
                    .id = std::string(edition->id),
                    .name = edition->rerelease.empty() ? std::string(edition->name)
                                                       : fmt::format("{} ({})", edition->name, edition->rerelease),
                    .rank = rank_of(*edition)};
  }

  std::vector<Part> arrange(const std::string& package, std::vector<Part> parts, const GameFile* game,
                            const Diagnostics& warn) const override {
    return arrange_download(package, std::move(parts), game, warn);
  }

  std::vector<std::string> recorded_mods(const File& demo) const override {
    const std::optional<formats::doom::Demo> peeked = peek_at_demo(demo);
    return peeked ? peeked->mods : licensed_recorded_mods(demo);
  }

  std::string game_clues(const File& demo) const override { return doom::game_clues(demo) + licensed_game_clues(demo); }

  std::vector<GameFile> best_games(std::span<const GameFile> games, std::span<const Part> parts,
                                   std::span<const File> demos) const override {
    std::vector<GameFile> family = best_family(games, parts, demos);
    if (family.empty() || recognise_licensed(vfs::Wad(family.front().file))) return family;
    return doom::best_games(family, parts, demos);
  }

  std::shared_ptr<const game::Content> load(const GameFile& game, std::span<const Part> parts,
                                            const Diagnostics& warn) const override {
    games::sector::doom::Sources sources{.game = vfs::Wad(game.file)};
    for (const Part& part : parts) {
      if (part.role == Role::Patch) {
        sources.patches.push_back(part.file);
      } else {
        sources.mods.push_back(part.role == Role::Resource ? wrap_lump(part.file, sources) : vfs::Wad(part.file));
      }
    }
    if (const std::optional<LicensedGame> licensed = recognise_licensed(sources.game))
      return load_licensed(*licensed->licensee, std::move(sources), warn);
    add_included_neighbours(sources.patches);
    for (const vfs::Wad& mod : sources.mods) {
      if (const std::optional<LicensedGame> licensed = recognise_licensed(mod))
        throw DataError(mod.file().name, fmt::format("it is {}, and no mod for Doom", licensed->title.name),
                        "Name it with --game.");
      refuse_relative(mod);
      if (mod.lumps().empty()) warn(mod.file().name + ": it has no lumps, so it changes nothing");
      if (sources.patches.empty()) mention_forgotten_patch(mod, warn);
    }
    check_for_other_ports(sources.mods, !sources.patches.empty(), warn);
    check_maps_are_reachable(sources.mods, games::sector::doom::recognise(sources.game).value(), warn);
    return games::sector::doom::load(std::move(sources), warn);
  }

 private:
  static void refuse_relative(const vfs::Wad& wad) {
    if (const std::optional<std::string_view> name = games::sector::doom::recognise_relative(wad)) {
      throw DataError(wad.file().name, fmt::format("it is {}, which Mesquite does not support yet", *name),
                      "`mesquite games` lists the games that it can play.");
    }
  }

  Customs customs_{
      .engine = "doom",
      .variables = {"DOOMWADDIR", "DOOMWADPATH"},
      .data_folders = {"games/doom", "doom", "games/freedoom", "freedoom", "games/doom3bfg/base/wads", "games/heretic",
                       "games/hexen", "games/strife"},
      .store_words = {"doom", "heretic", "hexen", "strife"},
      .game_names = {"doom2.wad", "doom.wad", "doom1.wad", "tnt.wad", "plutonia.wad", "freedoom1.wad", "freedoom2.wad",
                     "freedm.wad", "hacx.wad", "heretic.wad", "heretic1.wad", "blasphem.wad", "hexen.wad",
                     "hexendemo.wad", "strife1.wad", "strife0.wad"},
      .data_extensions = {".wad", ".iwad", ".deh", ".bex"},
      .demo_extensions = {".lmp"},
      .free_game = "Freedoom is free: `sudo apt install freedoom`, or download it from https://freedoom.github.io.",
  };
};

}  // namespace

const Engine& engine() {
  static const DoomEngine the_engine;
  return the_engine;
}

}  // namespace mesquite::catalog::doom
