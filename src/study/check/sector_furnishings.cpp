// Whether the game has the textures, flats and things that a map names.
#include <fmt/core.h>

#include "games/sector/heretic/content.hpp"
#include "games/sector/heretic/things/population.hpp"
#include "games/sector/map/map_things.hpp"
#include "study/check/sector_checks.hpp"

namespace mesquite::study {
namespace {

namespace doom = formats::doom;
namespace sector = games::sector;

bool is_no_texture(Name8 name) { return name.empty() || name.text().starts_with('-'); }

bool has_patches_in_one_column(const Stock& stock, const doom::TextureRecipe& recipe) {
  std::vector<std::pair<int, int>> spans;
  for (const auto& [x, y, patch] : recipe.placements) {
    const vfs::Lump* lump = patch < stock.patches.size() ? stock.content.wads().find(stock.patches[patch]) : nullptr;
    if (lump == nullptr || lump->bytes.size() < 2) continue;
    const int width = lump->bytes[0] | lump->bytes[1] << 8;
    if (x < recipe.width && x + width > 0) spans.emplace_back(x, x + width);
  }
  std::ranges::sort(spans);
  const auto overlap = [](const auto& left, const auto& right) { return right.first < left.second; };
  return std::ranges::adjacent_find(spans, overlap) != spans.end();
}

bool is_sky(Name8 flat) { return flat.text().starts_with("F_SKY"); }

// The games leave many of these bare on purpose, for deep water and the like.
void check_steps(const doom::Map& map, Report& report) {
  Tally bare;
  for (const doom::Line& line : map.lines) {
    if (!line.back) continue;
    for (const auto& [near, far] : {std::pair(line.front, line.back), {line.back, line.front}}) {
      const doom::Side& side = map.sides[near];
      const doom::Sector& here = map.sectors[side.sector];
      const doom::Sector& there = map.sectors[map.sides[far].sector];
      if (here.ceiling <= here.floor) continue;
      if (there.ceiling < here.ceiling && is_no_texture(side.upper) && !is_sky(there.ceiling_flat))
        bare.add(entry_in("SIDEDEFS", near.index), "the wall above an opening has no texture");
      if (there.floor > here.floor && is_no_texture(side.lower) && !is_sky(there.floor_flat))
        bare.add(entry_in("SIDEDEFS", near.index), "the wall below an opening has no texture");
    }
  }
  bare.tell(report, Severity::Warning, kinds::missing_texture);
}

void check_middles(const Stock& stock, const doom::Map& map, Report& report) {
  Tally bare;
  std::map<Name8, doom::SideId> see_through;
  for (const doom::Line& line : map.lines) {
    // Such a wall is a horizon under the sky, and in a closed sector it is never seen.
    const doom::Sector& room = map.sectors[map.sides[line.front].sector];
    const bool shows = room.ceiling > room.floor && !is_sky(room.ceiling_flat);
    if (!line.back && shows && is_no_texture(map.sides[line.front].middle))
      bare.add(entry_in("SIDEDEFS", line.front.index), "a solid wall has no texture");
    if (!line.back || !line.flags.has(doom::LineFlag::TwoSided)) continue;
    for (const doom::SideId side : {line.front, line.back}) see_through.try_emplace(map.sides[side].middle, side);
  }
  bare.tell(report, Severity::Warning, kinds::missing_texture);
  for (const auto& [name, side] : see_through) {
    const auto recipe = stock.recipes.find(name);
    if (recipe == stock.recipes.end() || !has_patches_in_one_column(stock, recipe->second)) continue;
    report.warn(kinds::limit, entry_in("SIDEDEFS", side.index),
                fmt::format("{} has patches over one another, which the original cannot draw on a two-sided line",
                            name.text()));
  }
}

void check_states(const Stock& stock, const sector::ThingInfo& info, const std::string& entry, Report& report) {
  if (info.flags.has(sector::ActorFlag::Invisible)) return;
  const auto& states = stock.glossary.definitions().states;
  std::set<sector::StateId> seen{sector::null_state};
  for (sector::StateId id : {info.spawn_state, info.see_state, info.pain_state, info.melee_state, info.missile_state,
                             info.death_state, info.gib_state}) {
    for (; seen.insert(id).second; id = states[id].next) {
      const bool is_shown = states[id].tics != 0;
      if (const auto picture = is_shown ? stock.missing_picture_of(states[id]) : std::nullopt) {
        return report.add(report.severity_of_flaw(), kinds::missing_sprite, entry,
                          fmt::format("type {} shows {}, and there is no such sprite", info.editor_number, *picture));
      }
      if (states[id].tics == sector::forever) break;
    }
  }
}

void check_sounds(const Stock& stock, const sector::ThingInfo& info, const std::string& entry, Report& report) {
  for (const sector::SoundId sound :
       {info.see_sound, info.attack_sound, info.pain_sound, info.death_sound, info.active_sound}) {
    if (const std::optional<Name8> lump = stock.missing_lump_of(sound)) {
      report.warn(
          kinds::missing_sound, entry,
          fmt::format("type {} makes the sound {}, and there is no such lump", info.editor_number, lump->text()));
    }
  }
}

bool is_withheld(const Stock& stock, sector::ThingTypeId type) {
  const auto* heretic = dynamic_cast<const sector::heretic::Content*>(&stock.content);
  return heretic != nullptr && heretic->edition().is_shareware() && sector::heretic::is_registered_only(type);
}

void check_starts(const doom::Map& map, Report& report) {
  const auto has = [&](int type) { return std::ranges::count(map.things, type, &doom::Thing::type) > 0; };
  if (has(1)) return;
  if (has(sector::deathmatch_start))
    return report.warn(kinds::no_start, "THINGS", "it has starts only for a deathmatch");
  report.error(kinds::no_start, "THINGS", "it has no start for player 1");
}

}  // namespace

// The original looks up every side's textures as it loads a map, seen or not, and stops if one is missing.
void check_surfaces(const Stock& stock, const doom::Map& map, Report& report) {
  const scene::SectorArt& art = stock.content.art();
  Tally textures;
  for (const doom::Side& side : map.sides) {
    for (const Name8 name : {side.upper, side.middle, side.lower}) {
      if (!is_no_texture(name) && !art.find_texture(name))
        textures.add(entry_in("SIDEDEFS", map.sides.id_of(side).index),
                     fmt::format("there is no texture {}", name.text()));
    }
  }
  textures.tell(report, Severity::Error, kinds::missing_texture);

  Tally flats;
  for (const doom::Sector& sector : map.sectors) {
    for (const Name8 name : {sector.floor_flat, sector.ceiling_flat}) {
      if (!art.find_flat(name))
        flats.add(entry_in("SECTORS", map.sectors.id_of(sector).index),
                  fmt::format("there is no flat {}", name.text()));
    }
  }
  flats.tell(report, Severity::Error, kinds::missing_flat);
  check_middles(stock, map, report);
  if (stock.has_mods()) check_steps(map, report);
}

void check_things(const Stock& stock, const doom::Map& map, Report& report) {
  constexpr int any_skill = 7;
  std::set<int> seen;
  Tally unknown;
  for (const doom::Thing& thing : map.things) {
    if ((thing.options.bits & any_skill) == 0) continue;
    const std::string entry = entry_in("THINGS", &thing - map.things.data());
    const std::optional<ThingMeaning> meaning = stock.glossary.thing(thing.type);
    if (!meaning) unknown.add(entry, fmt::format("the game has no thing of type {}", thing.type));
    if (!meaning || !meaning->type || !seen.insert(thing.type).second || is_withheld(stock, meaning->type)) continue;
    const sector::ThingInfo& info = stock.glossary.definitions().things[meaning->type];
    check_states(stock, info, entry, report);
    check_sounds(stock, info, entry, report);
  }
  unknown.tell(report, Severity::Error, kinds::unknown_thing);
  check_starts(map, report);
}

}  // namespace mesquite::study
