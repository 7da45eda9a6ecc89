#include "games/sector/hexen/world/task_list.hpp"

#include "games/sector/hexen/world/ceilings.hpp"
#include "games/sector/hexen/world/floors.hpp"
#include "games/sector/hexen/world/lifts.hpp"
#include "games/sector/hexen/world/lights.hpp"
#include "games/sector/hexen/world/pillars.hpp"
#include "games/sector/hexen/world/polyobject_movers.hpp"
#include "games/sector/hexen/world/scripts.hpp"
#include "games/sector/hexen/world/slots.hpp"
#include "games/sector/hexen/world/specials.hpp"

namespace mesquite::games::sector::hexen {
namespace {

Fate think(Cancelled& /*task*/, HexenLevel& /*level*/) { return Fate::Finished; }

void strike_from_lists(World& world, TaskId id) {
  free_slot(world.lifts, id);
  free_slot(world.ceilings, id);
}

}  // namespace

TaskId add_task(HexenLevel& level, const Task& task) {
  World& world = level.world;
  const TaskId id = world.tasks.allocate();
  world.tasks[id] = task;
  add_thinker(level, OwnThinker{.index = id.index});
  if (std::holds_alternative<LiftTask>(task)) take_slot(world.lifts, id);
  if (std::holds_alternative<CeilingTask>(task)) take_slot(world.ceilings, id);
  return id;
}

Fate finish_moving(HexenLevel& level, SectorId sector) {
  auto& sectors = level.world.sectors;
  sectors[sector].is_busy = false;
  const int tag = level.layout->rooms[sector].tag;
  if (std::ranges::none_of(level.layout->tagged(tag), [&sectors](SectorId other) { return sectors[other].is_busy; }))
    wake(level.world.scripts, vm::acs::State::AwaitingTag, tag);
  return Fate::Finished;
}

void cancel_mover(HexenLevel& level, TaskId id, SectorId sector) {
  stop_sequence(level, {sector});
  finish_moving(level, sector);
  strike_from_lists(level.world, id);
  level.world.tasks[id] = Cancelled{};
}

Fate run_task(Level& level, OwnThinker thinker) {
  HexenLevel& hexen = hexen_of(level);
  const TaskId id(thinker.index);
  Task& task = hexen.world.tasks[id];
  // It works on a copy, since crushing a monster can set off a special that cancels the crusher.
  const Fate fate = std::visit(
      [&]<class Kind>(Kind working) {
        const Fate own_fate = think(working, hexen);
        if (Kind* kept = std::get_if<Kind>(&task)) *kept = working;
        return own_fate;
      },
      task);
  if (fate == Fate::Continues) return fate;
  if (std::holds_alternative<PolyobjectTask>(task)) release_polyobjects(hexen, id);
  strike_from_lists(hexen.world, id);
  task = Cancelled{};
  hexen.world.tasks.release(id);
  return fate;
}

void list_remembered_by_world(const Level& level, std::vector<ActorId>& actors) {
  const HexenLevel& hexen = hexen_of(level);
  for_each_task(hexen, [&actors](TaskId /*id*/, const Task& task) {
    if (const auto* script = std::get_if<ScriptTask>(&task)) actors.push_back(script->activator);
  });
  actors.insert(actors.end(), hexen.world.named_actors.begin(), hexen.world.named_actors.end());
  for (std::uint32_t index = 0; index < hexen.world.returned_actors; ++index) actors.emplace_back(index);
}

}  // namespace mesquite::games::sector::hexen
