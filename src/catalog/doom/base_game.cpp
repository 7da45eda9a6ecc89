#include "catalog/doom/base_game.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "catalog/doom/mod_maps.hpp"
#include "catalog/names.hpp"
#include "formats/doom/textures.hpp"
#include "vfs/wad_stack.hpp"

namespace mesquite::catalog::doom {
namespace {

using namespace std::string_view_literals;

// What the mods expect to find.
struct Needs {
  Names textures;
  Names flats;
  Names songs;
};

struct Recording {
  int episode = 0;
  int map = 0;
  std::string game;                 // The stem of the file that its footer names.
  std::optional<bool> is_episodic;  // If a name suggests it.
};

// How badly a game suits, with the weightiest reason first.
struct Misfit {
  bool lacks_mods_maps = false;
  int demos_without_map = 0;
  int demos_naming_another = 0;
  std::size_t missing_art = 0;
  int demos_hinting_otherwise = 0;
  bool lacks_monsters = false;

  friend auto operator<=>(const Misfit&, const Misfit&) = default;
};

Needs needs_of(std::span<const vfs::Wad> mods) {
  Needs needs{.textures = textures_used_by(mods), .flats = flats_used_by(mods)};
  const bool has_maps = std::ranges::any_of(mods, [](const vfs::Wad& mod) { return !maps_of(mod).empty(); });
  // Without maps, the songs that it replaces tell the games apart.
  for (const vfs::Wad& mod : has_maps ? mods.first(0) : mods) {
    for (const vfs::Lump& lump : mod.lumps()) {
      if (lump.name.text().starts_with("D_")) needs.songs.insert(lump.name);
    }
  }
  return needs;
}

// A mod that brings its own list of textures still takes their patches from the game.
Names drawable_textures(const vfs::WadStack& stack) {
  const std::vector<Name8> patches = formats::doom::read_patch_names(stack.require("PNAMES"));
  const auto is_there = [&](const formats::doom::PatchPlacement& placement) {
    return placement.patch < patches.size() && stack.find(patches[placement.patch]) != nullptr;
  };
  Names drawable;
  for (const Name8 list : {"TEXTURE1", "TEXTURE2"}) {
    const vfs::Lump* const lump = stack.find(list);
    if (lump == nullptr) continue;
    for (const formats::doom::TextureRecipe& recipe : formats::doom::read_texture_recipes(*lump)) {
      if (std::ranges::all_of(recipe.placements, is_there)) drawable.insert(recipe.name);
    }
  }
  return drawable;
}

std::size_t count_missing_art(const Needs& needs, const vfs::WadStack& stack) {
  Names drawable;
  try {
    if (!needs.textures.empty()) drawable = drawable_textures(stack);
  } catch (const DataError&) {
    drawable.clear();  // One damaged game must not stop another from being chosen.
  }
  return std::ranges::count_if(needs.textures, [&](Name8 name) { return !drawable.contains(name); }) +
         std::ranges::count_if(needs.flats, [&](Name8 name) { return stack.find(name) == nullptr; }) +
         std::ranges::count_if(needs.songs, [&](Name8 name) { return stack.wads().front().find(name) == nullptr; });
}

// The header is the same for E1M1 and MAP01, but speedrunners name their files "e1m1-009" or "n1m1-012", and
// "lv01-005".
std::optional<bool> guess_is_episodic(const std::string& stem, const Recording& recording) {
  if (!recording.game.empty()) {
    if (is_among(recording.game, std::array{"doom"sv, "doom1"sv, "doomu"sv, "freedoom1"sv})) return true;
    if (is_among(recording.game, std::array{"doom2"sv, "tnt"sv, "plutonia"sv, "freedoom2"sv, "freedm"sv})) return false;
  }
  const bool has_both_numbers =
      stem.size() >= 4 && stem[1] - '0' == recording.episode && stem[2] >= 'a' && stem[3] - '0' == recording.map;
  if (has_both_numbers || stem.find(fmt::format("e{}m{}", recording.episode, recording.map)) != std::string::npos)
    return true;
  const std::string number = fmt::format("{:02}", recording.map);
  if (stem.find(number) == 2 || stem.find("map" + number) != std::string::npos) return false;
  return std::nullopt;
}

std::vector<Recording> recordings_of(std::span<const File> demos) {
  std::vector<Recording> recordings;
  for (const File& file : demos) {
    const std::optional<formats::doom::Demo> demo = peek_at_demo(file);
    if (!demo) continue;
    Recording& recording = recordings.emplace_back(Recording{demo->episode, demo->map, stem_of(demo->game)});
    recording.is_episodic = guess_is_episodic(stem_of(file.name), recording);
  }
  return recordings;
}

bool has_map(const vfs::WadStack& stack, const Edition& edition, const Recording& recording) {
  if (edition.has_episodes()) return stack.find(fmt::format("E{}M{}", recording.episode, recording.map)) != nullptr;
  return recording.episode <= 1 && stack.find(fmt::format("MAP{:02}", recording.map)) != nullptr;
}

Misfit measure(const GameFile& game, std::vector<vfs::Wad> mods, const Needs& needs,
               std::span<const Recording> recordings) {
  const Edition edition = edition_of(game);
  Misfit misfit{.lacks_mods_maps = are_for_another_game(mods, edition)};
  mods.emplace(mods.begin(), game.file);
  const vfs::WadStack stack(std::move(mods));
  misfit.missing_art = count_missing_art(needs, stack);
  for (const Recording& recording : recordings) {
    misfit.demos_without_map += !has_map(stack, edition, recording);
    misfit.demos_naming_another +=
        !recording.game.empty() && recording.game != edition.id && recording.game != stem_of(game.file.name);
    misfit.demos_hinting_otherwise += recording.is_episodic == !edition.has_episodes();
  }
  return misfit;
}

}  // namespace

std::optional<formats::doom::Demo> peek_at_demo(const File& file) {
  try {
    return formats::doom::read_demo(file, ignore_warning);
  } catch (const DataError&) {
    return std::nullopt;
  }
}

std::string game_clues(const File& demo) {
  const std::vector<Recording> recordings = recordings_of({&demo, 1});
  if (recordings.empty()) return {};
  const auto& [episode, map, game, is_episodic] = recordings.front();
  return fmt::format("{} {} {} {}", episode, map, is_episodic ? int{*is_episodic} : -1, game);
}

std::vector<GameFile> best_games(std::span<const GameFile> games, std::span<const Part> parts,
                                 std::span<const File> demos) {
  const std::vector<vfs::Wad> mods = wads_among(parts);
  const Needs needs = needs_of(mods);
  const std::vector<Recording> recordings = recordings_of(demos);

  std::vector<GameFile> best;
  Misfit least;
  for (const GameFile& game : games) {
    Misfit misfit = measure(game, mods, needs, recordings);
    misfit.lacks_monsters = !parts.empty() && edition_of(game).campaign == games::sector::doom::Campaign::Shareware;
    if (best.empty() || misfit < least) {
      best = {game};
      least = misfit;
    } else if (misfit == least) {
      best.push_back(game);
    }
  }
  return best;
}

}  // namespace mesquite::catalog::doom
