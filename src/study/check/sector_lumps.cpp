// The art and sounds of a game of Doom's family.
#include <fmt/core.h>

#include "formats/doom/map_lumps.hpp"
#include "formats/doom/mus.hpp"
#include "formats/doom/patch.hpp"
#include "formats/midi.hpp"
#include "formats/recording.hpp"
#include "games/sector/doom/tables/tables.hpp"
#include "games/sector/strife/content.hpp"
#include "study/check/sector_checks.hpp"

namespace mesquite::study {
namespace {

constexpr std::uint8_t all_sides = 0xff;

bool is_patch(const vfs::Lump& lump) {
  try {
    return formats::doom::read_patch(lump).width > 0;
  } catch (const DataError&) {
    return false;
  }
}

bool starts_like_song(const vfs::Lump& lump) {
  return formats::doom::is_mus(lump.bytes) || formats::is_midi(lump.bytes);
}

// The original stops as it starts if any texture lacks a patch.
void check_textures(const Stock& stock, Report& report) {
  const vfs::WadStack& wads = stock.content.wads();
  const std::vector<Name8>& patches = stock.patches;
  report.set_file(std::string(wads.require("TEXTURE1").file_name));
  for (const auto& [name, recipe] : stock.recipes) {
    for (const formats::doom::PatchPlacement& placement : recipe.placements) {
      const std::string entry = fmt::format("texture {}", name.text());
      if (placement.patch >= patches.size()) {
        report.error(kinds::bad_index, entry,
                     fmt::format("patch {}, but PNAMES has {}", placement.patch, patches.size()));
      } else if (wads.find(patches[placement.patch]) == nullptr) {
        report.error(kinds::missing_texture, entry,
                     fmt::format("there is no patch {}", patches[placement.patch].text()));
      }
    }
  }
  std::set<const vfs::Lump*> flats;
  for (const vfs::Lump* flat : wads.section('F')) flats.insert(flat);
  for (const Name8 name : std::set(patches.begin(), patches.end())) {
    const vfs::Lump* lump = wads.find(name);
    if (lump != nullptr && stock.is_own(*lump) && !flats.contains(lump))
      report.attempt(kinds::unreadable, [&] { formats::doom::read_patch(*lump); });
  }
  for (const vfs::Lump* flat : wads.section('F')) {
    if (stock.is_own(*flat) && !flat->name.text().starts_with("F_SKY"))
      stock.content.art().flat_picture(stock.content.art().find_flat(flat->name));
  }
  report.quote_overheard(Severity::Warning, kinds::irregular);
}

void check_sprites(const Stock& stock, Report& report) {
  for (const vfs::Lump* lump : stock.content.wads().section('S')) {
    if (stock.is_own(*lump)) report.attempt(kinds::unreadable, [&] { formats::doom::read_patch(*lump); });
  }
  std::set<Name8> used;
  for (const auto& state : stock.glossary.definitions().states) used.insert(stock.glossary.sprite_name(state.sprite));
  for (const auto& [frame, views] : stock.sprite_frames) {
    const auto& [sides, lump] = views;
    if (sides == all_sides || !stock.is_own(*lump) || !used.contains(frame.substr(0, 4))) continue;
    report.add({Severity::Error, kinds::missing_sprite, std::string(lump->file_name), "",
                std::string(lump->name.text()),
                fmt::format("{} has no picture from side {}", frame, std::countr_one(sides) + 1)});
  }
}

// Whether a frame is ever shown cannot be told, since code leads to many.
void check_patched_frames(const Stock& stock, Report& report) {
  const games::sector::doom::Tables original = games::sector::doom::original_tables();
  const auto& states = stock.glossary.definitions().states;
  report.set_file(stock.content.identity().files.back().name);
  Tally missing;
  for (const auto& before : original.definitions.states) {
    const auto id = original.definitions.states.id_of(before);
    const bool is_same = stock.glossary.sprite_name(states[id].sprite) == original.sprite_names[before.sprite] &&
                         states[id].frame == before.frame;
    if (const auto picture = is_same || states[id].tics == 0 ? std::nullopt : stock.missing_picture_of(states[id]))
      missing.add(fmt::format("frame {}", id.index),
                  fmt::format("a patch makes it show {}, and there is no such sprite", *picture));
  }
  missing.tell(report, Severity::Warning, kinds::missing_sprite);
}

// What takes the place of a picture, a song or a demo must be one too.
void check_by_role(const Stock& stock, const vfs::Lump& lump, const vfs::Lump* replaced, Report& report) {
  const std::string_view name = lump.name.text();
  if (formats::doom::is_mus(lump.bytes)) {
    formats::doom::read_mus(lump.bytes, lump.where());
  } else if (formats::is_midi(lump.bytes)) {
    formats::read_midi(lump.bytes, lump.where());
  } else if (replaced != nullptr && starts_like_song(*replaced)) {
    formats::Recording(lump.bytes, lump.where()).sample_rate();
    report.warn(kinds::irregular, std::string(name), "the original plays only MUS and MIDI");
  } else if (replaced != nullptr && is_patch(*replaced)) {
    formats::doom::read_patch(lump);
  } else if (name.size() == 5 && name.starts_with("DEMO") && replaced != nullptr) {
    try {
      stock.content.read_demo({.name = lump.where(), .bytes = lump.bytes});
    } catch (const DataError& error) {
      report.quote(Severity::Warning, kinds::unreadable, error.what());
    }
  }
}

void check_loose_lumps(const Stock& stock, Report& report) {
  const vfs::WadStack& wads = stock.content.wads();
  const vfs::WadStack game({wads.wads().front()});
  std::set<const vfs::Lump*> passed_over;
  for (const char letter : {'F', 'S'})
    std::ranges::copy(wads.section(letter), std::inserter(passed_over, passed_over.end()));
  for (auto rest = wads.lumps(); !rest.empty(); rest = rest.subspan(1)) {
    if (!formats::doom::is_map_marker(rest)) continue;
    const formats::doom::MapLumps map(rest);
    for (const vfs::Lump& part : map.all()) passed_over.insert(&part);
  }
  for (const vfs::Lump& lump : wads.lumps()) {
    if (!stock.is_own(lump) || wads.find(lump.name) != &lump || lump.bytes.empty() || passed_over.contains(&lump))
      continue;
    const vfs::Lump* replaced = stock.has_mods() ? game.find(lump.name) : nullptr;
    report.set_file(std::string(lump.file_name));
    report.attempt(kinds::unreadable, [&] { check_by_role(stock, lump, replaced, report); });
    report.quote_overheard(Severity::Warning, kinds::irregular);
  }
}

void check_dialogue(const Stock& stock, const games::sector::strife::Content& content, Report& report) {
  const games::sector::strife::Script script(content.wads(), content.edition(), content.warn());
  for (int map = 0; map <= games::sector::strife::last_map; ++map) {
    const vfs::Lump* lump = content.wads().find(fmt::format("SCRIPT{:02}", map));
    if (lump != nullptr && stock.is_own(*lump)) report.attempt(kinds::unreadable, [&] { script.speeches(map); });
  }
  report.quote_overheard(Severity::Warning, kinds::irregular);
}

}  // namespace

Stock::Stock(const games::sector::SectorContent& source)
    : content(source), glossary(source), patches(formats::doom::read_patch_names(source.wads().require("PNAMES"))) {
  const auto read = glossary.game() == SectorGame::Strife ? formats::doom::read_short_texture_recipes
                                                          : formats::doom::read_texture_recipes;
  for (const Name8 list : {"TEXTURE1", "TEXTURE2"}) {
    const vfs::Lump* lump = content.wads().find(list);
    if (lump == nullptr) continue;
    for (formats::doom::TextureRecipe& recipe : read(*lump)) recipes.try_emplace(recipe.name, std::move(recipe));
  }
  for (const vfs::Lump* lump : content.wads().section('S')) {
    const std::string_view name = lump->name.text();
    for (std::size_t letter = 4; letter + 1 < name.size(); letter += 2) {
      const int side = name[letter + 1] - '0';
      if (side < 0 || side > 8) continue;
      auto& [sides, last] = sprite_frames[std::string(name.substr(0, 4)) + name[letter]];
      sides |= side == 0 ? all_sides : 1 << (side - 1);
      last = lump;
    }
  }
}

bool Stock::is_own(const vfs::Lump& lump) const {
  return !has_mods() || lump.file_name != content.identity().files.front().name;
}

std::optional<Name8> Stock::missing_lump_of(games::sector::SoundId sound) const {
  const Name8 name = content.sound_bank().info(sound).name;
  const bool has_prefix = glossary.game() == SectorGame::Doom || glossary.game() == SectorGame::Strife;
  const Name8 lump = has_prefix ? Name8("DS" + std::string(name.text())) : name;
  const bool is_wanted = sound != games::sector::no_sound && !name.empty() && name != "DEFAULT";
  return is_wanted && content.wads().find(lump) == nullptr ? std::optional(lump) : std::nullopt;
}

std::optional<std::string> Stock::missing_picture_of(const games::sector::StateInfo& state) const {
  const Name8 sprite = glossary.sprite_name(state.sprite);
  const std::string frame = std::string(sprite.text()) + static_cast<char>('A' + state.frame);
  return sprite == "TNT1" || sprite_frames.contains(frame) ? std::nullopt : std::optional(frame);
}

void check_lumps(const Stock& stock, Report& report) {
  check_textures(stock, report);
  check_sprites(stock, report);
  if (stock.glossary.game() == SectorGame::Doom) check_patched_frames(stock, report);
  for (std::size_t sound = 1; sound < stock.glossary.definitions().sound_count; ++sound)
    stock.content.sound_bank().effect(games::sector::SoundId(sound));
  report.quote_overheard(report.severity_of_flaw(), kinds::unreadable);
  check_loose_lumps(stock, report);
  if (const auto* strife = dynamic_cast<const games::sector::strife::Content*>(&stock.content))
    check_dialogue(stock, *strife, report);
}

}  // namespace mesquite::study
