// What a map's entities say of one another, of its models and of other maps.
#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/quake2/server/destination.hpp"
#include "study/check/brush_checks.hpp"
#include "study/check/tasks.hpp"

namespace mesquite::study {
namespace {

bool has_class(const BrushMap& map, std::string_view prefix) {
  return std::ranges::any_of(map.entities,
                             [&](const MapEntity& entity) { return to_lower(entity.classname()).starts_with(prefix); });
}

void check_brush_starts(const BrushMap& map, Report& report) {
  if (has_class(map, "info_player_start") || has_class(map, "testplayerstart")) return;
  if (!has_class(map, "info_player_") && !has_class(map, "team_ctf_")) {
    report.error(kinds::no_start, "", "it has no info_player_start or info_player_deathmatch");
  } else if (map.format != BrushFormat::Quake3 && has_class(map, "monster_")) {
    report.warn(kinds::no_start, "", "it has monsters, but no info_player_start");
  }
}

// Mods give an entity more names than one, as "targetname2".
void check_targets(const BrushMap& map, Report& report) {
  const auto spelled = [&](std::string_view name) {
    return map.format == BrushFormat::Quake ? std::string(name) : to_lower(name);
  };
  std::set<std::string> names{""};
  for (const MapEntity& entity : map.entities) {
    for (const auto& [key, value] : entity.properties) {
      if (key.starts_with("targetname")) names.insert(spelled(value));
    }
  }
  Tally idle;
  for (const MapEntity& entity : map.entities) {
    for (const char* key : {"target", "killtarget", "pathtarget", "deathtarget", "combattarget"}) {
      if (names.contains(spelled(entity[key]))) continue;
      const std::string message = fmt::format("its {} is \"{}\", and nothing has that name", key, entity[key]);
      // Quake's rules stop the game when these have nowhere to go.
      const bool is_fatal = map.format == BrushFormat::Quake && key == std::string_view("target") &&
                            entity.classname() == "trigger_teleport";
      if (is_fatal) report.error(kinds::bad_target, entry_of(map, entity), message);
      if (!is_fatal) idle.add(entry_of(map, entity), message);
    }
  }
  idle.tell(report, Severity::Warning, kinds::bad_target);
}

void check_quake_locks(const BrushMap& map, Report& report) {
  struct Lock {
    std::uint32_t flag;
    std::string_view key;
    std::string_view colour;
  };
  Tally locked;
  for (const auto& [flag, key, colour] : {Lock{16, "item_key1", "silver"}, {8, "item_key2", "gold"}}) {
    if (has_class(map, key)) continue;
    for (const MapEntity& entity : map.entities) {
      if (entity.classname() == "func_door" && (entity.spawn_flags() & flag) != 0)
        locked.add(entry_of(map, entity), fmt::format("it needs the {} key, and the map has none", colour));
    }
  }
  locked.tell(report, Severity::Warning, kinds::missing_key);
}

// Quake II's may begin with a cinematic or a picture, which the game passes over if it is missing.
std::optional<std::string> map_after(const MapEntity& entity, BrushFormat format) {
  if (format == BrushFormat::Quake)
    return entity.classname() == "trigger_changelevel" ? std::optional(std::string(entity["map"])) : std::nullopt;
  if (format != BrushFormat::Quake2 || entity.classname() != "target_changelevel") return std::nullopt;
  for (std::string rest(entity["map"]); !rest.empty();) {
    const auto destination = games::quake2::Destination::read(rest);
    if (destination.kind == games::quake2::Destination::Kind::Map) return destination.name;
    rest = destination.next;
  }
  return std::nullopt;
}

}  // namespace

void check_entities(const BrushStock& stock, const BrushMap& map, Report& report) {
  if (map.entities.empty() || !equal_ignoring_case(map.entities.front().classname(), "worldspawn"))
    report.error(kinds::bad_entity, "entity 0", "the first entity is not the worldspawn");
  Exits exits;
  for (const MapEntity& entity : map.entities) {
    if (entity.part() && map.part_of(entity) == nullptr) {
      report.error(kinds::bad_index, entry_of(map, entity),
                   fmt::format("model {}, but the map has {}", entity["model"], map.parts.size()));
    }
    report.attempt(kinds::missing_map, [&] {
      if (const std::optional<std::string> next = map_after(entity, map.format); next && !next->empty())
        exits.add(entry_of(map, entity), *next, stock.files->contains("maps/" + *next + ".bsp"));
    });
  }
  exits.tell(report);
  check_brush_starts(map, report);
  check_targets(map, report);
  if (map.format == BrushFormat::Quake) check_quake_locks(map, report);
}

}  // namespace mesquite::study
