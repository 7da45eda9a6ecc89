// Whether what a map's lines, things and scripts set off is there to be set off.
#include <algorithm>

#include <fmt/core.h>

#include "base/tolerance.hpp"
#include "formats/doom/map_lumps.hpp"
#include "games/sector/doom/campaign.hpp"
#include "games/sector/doom/content.hpp"
#include "games/sector/heretic/story/between_levels.hpp"
#include "games/sector/hexen/content.hpp"
#include "games/sector/lifecycle.hpp"
#include "study/check/sector_checks.hpp"
#include "study/check/tasks.hpp"

namespace mesquite::study {
namespace {

namespace doom = formats::doom;
namespace sector = games::sector;

class SpecialChecker {
 public:
  SpecialChecker(const Stock& stock, const doom::Map& map, Report& report)
      : content_(stock.content),
        glossary_(stock.glossary),
        map_(map),
        place_(*content_.place_named(map.name.text())),
        report_(report) {
    for (const doom::Sector& one : map.sectors) tags_.insert(one.tag);
    for (const doom::Thing& thing : map.things) note(thing);
  }

  void check() {
    if (is_hexen()) check_hexen();
    for (const doom::Line& line : map_.lines) check_special(line, entry_in("LINEDEFS", map_.lines.id_of(line).index));
    Tally unknown_grounds;
    for (const doom::Sector& one : map_.sectors) {
      const std::string entry = entry_in("SECTORS", map_.sectors.id_of(one).index);
      const Ground ground = glossary_.ground(one.special);
      if (ground == Ground::Unknown)
        unknown_grounds.add(entry,
                            fmt::format("special {} stops the original when a player stands on it", one.special));
      has_exit_ |= ground == Ground::Ending;
    }
    unknown_grounds.tell(report_, Severity::Warning, kinds::unknown_special);
    unknown_.tell(report_, Severity::Warning, kinds::unknown_special);
    bad_tags_.tell(report_, Severity::Warning, kinds::bad_tag);
    missing_scripts_.tell(report_, Severity::Warning, kinds::missing_script);
    missing_keys_.tell(report_, Severity::Warning, kinds::missing_key);
    exits_.tell(report_);
    if (!has_exit_ && needs_exit()) report_.warn(kinds::no_exit, "", "nothing ends it");
  }

 private:
  bool is_hexen() const { return glossary_.game() == SectorGame::Hexen; }

  // Its rules turn a player back from the ways to the rest of the game.
  bool is_hexens_demo() const {
    return is_hexen() && sector::hexen::is_demo_version(content_.wads()) && content_.identity().files.size() == 1;
  }

  // The eighth of an episode ends with its bosses, and scripts and dialogue can end a map too.
  bool needs_exit() const {
    const bool is_for_deathmatch = has_deathmatch_start_ && !has_monsters_;
    const bool has_bosses = map_.name.text().starts_with('E') && place_.map == 8;
    return !is_for_deathmatch && !has_bosses && !is_hexen() && glossary_.game() != SectorGame::Strife;
  }

  void note(const doom::Thing& thing) {
    const ThingMeaning meaning = glossary_.thing(thing.type).value_or(ThingMeaning{});
    keys_.insert(meaning.key);
    has_monsters_ |= meaning.symbol == Symbol::Monster;
    has_deathmatch_start_ |= meaning.symbol == Symbol::DeathmatchStart;
    has_exit_ |= glossary_.game() == SectorGame::Doom && meaning.type == sector::doom::Thing::BossBrain;
    if (is_hexen()) {
      destinations_.insert(thing.tid);
    } else if (meaning.symbol == Symbol::Arrival) {
      destinations_.insert(map_.sectors[map_.subsectors[subsector_at(map_, sector::position_of(thing))].sector].tag);
    }
  }

  // Null if there is no such map. One whose scripts are damaged has none.
  const vm::acs::Program* scripts_of(int number) {
    if (!content_.has_map({.map = number})) return nullptr;
    const auto [entry, is_new] = programs_.try_emplace(number);
    if (is_new) {
      const vfs::WadStack& wads = content_.wads();
      const doom::MapLumps lumps(wads.from(wads.require(content_.map_name({.map = number}))));
      entry->second = or_warning(ignore_warning,
                                 [&] { return vm::acs::load_program(lumps.bytes("BEHAVIOR"), "", ignore_warning); });
    }
    return &entry->second;
  }

  // A thing's special, or one that a script gives in constants, is checked as a line's is.
  void check_hexen() {
    report_.attempt(kinds::bad_index, [&] {
      for (const auto& shape : sector::hexen::find_polyobjects(map_)) polyobjects_.insert(shape.number);
    });
    for (const doom::Thing& thing : map_.things) {
      const ThingMeaning meaning = glossary_.thing(thing.type).value_or(ThingMeaning{});
      const bool uses_special = meaning.symbol == Symbol::Monster || meaning.symbol == Symbol::Key;
      if (uses_special)
        check_special({.special = thing.special, .args = thing.args}, entry_in("THINGS", &thing - map_.things.data()));
    }
    for (const vm::acs::Instruction& instruction : scripts_of(place_.map)->instructions) {
      if (instruction.operation != vm::acs::Operation::Special || !instruction.is_direct) continue;
      doom::Line line{.special = static_cast<std::int16_t>(instruction.subject)};
      std::ranges::copy(std::span(instruction.direct_arguments).first(instruction.arguments), line.args.begin());
      // The check of byte code tells of unknown specials, and of scripts that this map lacks.
      const std::optional<SpecialMeaning> meaning = glossary_.special(line);
      if (meaning && (meaning->aim != SpecialMeaning::Aim::Script || line.args[1] != 0))
        check_special(line, "BEHAVIOR");
    }
  }

  void check_special(const doom::Line& line, const std::string& entry) {
    using enum SpecialMeaning::Aim;
    const std::optional<SpecialMeaning> meaning = glossary_.special(line);
    if (!meaning)
      return unknown_.add(entry, fmt::format("the game has no special {}, so it does nothing", line.special));
    const auto [symbol, aim, target, key] = *meaning;
    if (key != KeyColour::None && key != KeyColour::Other && !keys_.contains(key) &&
        (has_monsters_ || !has_deathmatch_start_))
      missing_keys_.add(entry, fmt::format("it needs the {} key, and the map has none", name_of(key)));
    const auto need = [&](const std::set<int>& present, std::string_view what) {
      if (!present.contains(target)) bad_tags_.add(entry, fmt::format("there is no {} {}", what, target));
    };
    switch (aim) {
      case Nothing: break;
      case SectorBehind:
        if (line.front && !line.back) report_.warn(kinds::bad_line, entry, "it is a door, but has no sector behind it");
        break;
      case Sectors:
        if (target == 0) bad_tags_.add(entry, "it has no tag, so it works on every sector that has none");
        if (target != 0) need(tags_, "sector with tag");
        break;
      case Destination:
        need(destinations_, is_hexen() ? "thing to teleport to with id" : "teleport destination in a sector with tag");
        break;
      case Polyobject: need(polyobjects_, "polyobject"); break;
      case Script: check_script(target, line.args[1] == 0 ? place_.map : line.args[1], entry); break;
      case Map:
        if (!is_hexens_demo()) add_exit({.map = target}, entry);
        break;
      case NextMap:
      case SecretMap:
        has_exit_ = true;
        if (const auto next = place_after(aim == NextMap ? sector::Level::Exit::Normal : sector::Level::Exit::Secret))
          add_exit(*next, entry);
        break;
    }
  }

  void check_script(int number, int map, const std::string& entry) {
    const vm::acs::Program* program = scripts_of(map);
    if (program == nullptr || program->find(number)) return;
    missing_scripts_.add(entry, fmt::format("{} has no script {}", content_.map_name({.map = map}).text(), number));
  }

  // Nothing where the game ends.
  std::optional<sector::PlaceInCampaign> place_after(sector::Level::Exit exit) const {
    constexpr int last_of_sequence = 30;
    if (glossary_.game() == SectorGame::Heretic) return sector::heretic::place_after(place_, exit);
    const auto* own = dynamic_cast<const sector::doom::Content*>(&content_);
    if (own == nullptr) return sector::PlaceInCampaign{.map = place_.map + 1};
    if (ends_episode(own->edition(), place_) || place_.map == last_of_sequence) return std::nullopt;
    return sector::doom::place_after(own->edition(), place_, exit);
  }

  void add_exit(sector::PlaceInCampaign place, const std::string& entry) {
    exits_.add(entry, content_.map_name(place).text(), content_.has_map(place));
  }

  const sector::SectorContent& content_;
  const Glossary& glossary_;
  const doom::Map& map_;
  sector::PlaceInCampaign place_;
  Report& report_;

  std::set<int> tags_, destinations_, polyobjects_;
  std::set<KeyColour> keys_;
  std::map<int, vm::acs::Program> programs_;
  bool has_monsters_ = false;
  bool has_deathmatch_start_ = false;
  bool has_exit_ = false;
  Tally unknown_, bad_tags_, missing_scripts_, missing_keys_;
  Exits exits_;
};

}  // namespace

void check_specials(const Stock& stock, const doom::Map& map, Report& report) {
  SpecialChecker(stock, map, report).check();
}

}  // namespace mesquite::study
