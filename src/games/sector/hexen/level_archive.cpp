#include "games/sector/hexen/level_archive.hpp"

#include <algorithm>

#include "games/sector/hexen/chance.hpp"
#include "games/sector/hexen/content.hpp"
#include "games/sector/hexen/things/things.hpp"
#include "games/sector/hexen/world/polyobjects.hpp"
#include "games/sector/hexen/world/task_list.hpp"
#include "games/sector/id_checker.hpp"
#include "games/sector/level_archive.hpp"

namespace mesquite::games::sector::hexen {

void fields(auto& archive, World& world) {
  archive(world.sectors, world.line_args, world.tasks, world.named_actors, world.lifts, world.ceilings,
          world.polyobjects_in_cell, world.polyobjects, world.vertices, world.scripts, world.sequences, world.cycles,
          world.sky_offsets, world.storm, world.destination, world.returned_actors);
}

// Those beyond the shared Level's.
void fields(auto& archive, HexenLevel& level) {
  archive(level.gear, level.party, level.journey, level.menagerie, level.world);
}

namespace {

bool is_below(auto id, std::size_t count) { return !id || id.index < count; }

bool all_below(const auto& ids, std::size_t count) {
  return std::ranges::all_of(ids, [count](auto id) { return is_below(id, count); });
}

bool tasks_are_sound(const HexenLevel& level) {
  const World& world = level.world;
  std::vector<TaskId> all = world.tasks.free_ids();
  for (const Thinker& thinker : level.thinkers) {
    if (!thinker.mover) continue;
    const auto* own = std::get_if<OwnThinker>(&level.movers[thinker.mover]);
    if (own == nullptr) return false;
    all.emplace_back(own->index);
  }
  std::ranges::sort(all);
  const bool has_each_once = all.size() == world.tasks.slots() && std::ranges::adjacent_find(all) == all.end() &&
                             (all.empty() || all.back().index == all.size() - 1);
  if (!has_each_once || !all_below(world.lifts, all.size()) || !all_below(world.ceilings, all.size())) return false;

  std::vector<vm::acs::ThreadId> threads;
  bool move_polyobjects = true;
  for_each_task(level, [&](TaskId /*id*/, const Task& task) {
    if (const auto* script = std::get_if<ScriptTask>(&task)) threads.push_back(script->thread);
    if (const auto* mover = std::get_if<PolyobjectTask>(&task))
      move_polyobjects &= world.polyobjects.holds(mover->polyobject);
  });
  return move_polyobjects && is_sound(world.scripts, level.blueprint->program, threads);
}

bool polyobjects_are_sound(const HexenLevel& level) {
  const World& world = level.world;
  const std::size_t count = level.blueprint->polyobjects.size();
  const auto is_placed = [&](const Polyobject& polyobject) {
    const CellRange& cells = polyobject.cells;
    return cells.left >= 0 && cells.bottom >= 0 && cells.right < level.grid.columns && cells.top < level.grid.rows &&
           is_below(polyobject.mover, world.tasks.slots());
  };
  const auto is_short_list = [count](const auto& slots) { return slots.size() <= count && all_below(slots, count); };
  return world.polyobjects.size() == count && std::ranges::all_of(world.polyobjects, is_placed) &&
         world.vertices.size() == (count == 0 ? 0 : level.layout->map.vertices.size()) &&
         world.polyobjects_in_cell.size() == (count == 0 ? 0 : level.first_in_cell.size()) &&
         std::ranges::all_of(world.polyobjects_in_cell, is_short_list);
}

bool world_is_sound(const HexenLevel& level) {
  const World& world = level.world;
  const Lore& lore = level.lore();
  const auto can_play = [&](const PlayingSequence& playing) {
    return lore.sequences.holds(playing.sequence) && is_below(playing.source.polyobject, world.polyobjects.size()) &&
           playing.volume <= full_volume;
  };
  const auto has_frame = [](const CycleState& state, const PictureCycle& cycle) {
    return state.frame < cycle.frames.size();
  };
  return world.sectors.size() == level.sectors.size() && world.line_args.size() == level.line_specials.size() &&
         world.returned_actors <= level.actors.slots() && std::ranges::all_of(world.sequences, can_play) &&
         std::ranges::equal(world.cycles, lore.cycles, has_frame) && polyobjects_are_sound(level) &&
         tasks_are_sound(level) && (!level.mode.is_deathmatch() || !level.deathmatch_starts.empty());
}

}  // namespace

void save_hexen_level(ArchiveWriter& archive, const HexenLevel& level) {
  save_level(archive, level);
  archive.write(level);
}

HexenLevel load_hexen_level(ArchiveReader& archive, const Content& content) {
  HexenLevel level(load_level(archive, [&](PlaceInCampaign place, const Mode&) { return content.stage(place.map); }));
  level.random.bytes = &random_table;
  level.blueprint = &content.blueprint(level.place.map);
  for (const PolyobjectShape& shape : level.blueprint->polyobjects)
    level.world.polyobjects.add({.bounds = std::vector<Box>(shape.lines.size())});
  archive(level);
  IdChecker(level, archive)(level);
  archive.require(world_is_sound(level) && things_are_sound(level), "it is damaged: its level does not add up");
  list_polyobject_lines(level);
  return level;
}

}  // namespace mesquite::games::sector::hexen
