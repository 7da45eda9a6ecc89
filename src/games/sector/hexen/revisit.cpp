#include "games/sector/hexen/revisit.hpp"

#include "games/sector/hexen/things/things.hpp"
#include "games/sector/hexen/world/polyobjects.hpp"
#include "games/sector/hexen/world/task_list.hpp"
#include "games/sector/hexen/world/tids.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/map/cells.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector::hexen {
namespace {

void drop_fraction(Fixed& value) { value = Fixed::from_int(value.to_int()); }

class Restorer {
 public:
  Restorer(HexenLevel& level, const HexenLevel& stored, bool keeps_players)
      : level_(level), stored_(stored), keeps_players_(keeps_players), new_ids_(stored.actors.slots()) {
    clear();
    restore_scenery();
    restore_actors();
    restore_tasks();
  }

  std::vector<ActorId*> naming_players;

  // One that was not stored is taken for whichever has the number that it had on the last visit, or for the first.
  void renumber(ActorId& id) {
    if (!id) return;
    if (stored_.actors[id].player && !keeps_players_) {
      naming_players.push_back(&id);
      id = {};
    } else if (new_ids_[id]) {
      id = new_ids_[id];
    } else {
      const std::uint32_t stale = id.index < stored_.world.returned_actors ? id.index : 0;
      id = stale < level_.world.returned_actors ? ActorId(stale) : ActorId{};
    }
  }

 private:
  void clear() {
    level_.actors = {};
    level_.movers = {};
    level_.thinkers.clear();
    level_.rota = {};
    level_.graveyard.clear();
    level_.events.clear();
    std::ranges::fill(level_.first_in_cell, ActorId{});
    level_.footprints = Footprints(level_.first_in_cell.size());
    level_.world.tasks = {};
  }

  void restore_scenery() {
    level_.time = stored_.time;
    level_.totals = stored_.totals;
    level_.sectors = stored_.sectors;
    for (Sector& sector : level_.sectors) {
      drop_fraction(sector.floor);
      drop_fraction(sector.ceiling);
      sector.heard = {};
    }
    level_.sides = stored_.sides;
    level_.pressed_switches = stored_.pressed_switches;
    level_.line_specials = stored_.line_specials;
    for (const Wall& wall : stored_.changed_walls)
      level_.change_wall(stored_.changed_walls.id_of(wall)).flags = wall.flags;

    World& world = level_.world;
    world.line_args = stored_.world.line_args;
    world.sequences = stored_.world.sequences;
    world.sectors = stored_.world.sectors;
    for (SectorState& sector : world.sectors) sector.is_busy = false;
    // Those that were moving go on, but are not busy.
    for (const Polyobject& left : stored_.world.polyobjects) {
      const PolyobjectId id = stored_.world.polyobjects.id_of(left);
      turn_polyobject(level_, id, left.angle);
      slide_polyobject(level_, id, left.origin - world.polyobjects[id].origin);
    }
  }

  void restore_actors() {
    stored_.for_each_actor([this](const Actor& left) {
      if (is_stored_in_hub(left) && (!left.player || keeps_players_)) new_ids_[left.id] = adopt(left);
    });
    level_.world.returned_actors = level_.actors.slots();
    for (const Thinker& thinker : level_.thinkers) {
      Actor& actor = level_.actors[thinker.actor];
      for (ActorId* id : {&actor.target, &actor.tracer, &actor.partner}) renumber(*id);
    }
    list_tids(level_);
    list_corpses(level_);
  }

  ActorId adopt(const Actor& left) {
    const ActorId id = level_.actors.allocate();
    Actor& actor = level_.actors[id] = left;
    actor.id = id;
    actor.tics = tics_left(stored_, left);
    if (actor.has(ActorFlag::Corpse)) actor.target = actor.tracer = actor.partner = {};
    if (actor.type == Thing::Korax) actor.memory[0] = 0;  // His place in his circuit.
    actor.cell = {};
    actor.next_in_cell = actor.previous_in_cell = {};
    place(level_, actor, actor.position);
    actor.floor = level_.sectors[actor.sector].floor;
    actor.ceiling = level_.sectors[actor.sector].ceiling;
    sector::enlist(level_, {.actor = id});
    return id;
  }

  void restore_tasks() {
    level_.world.scripts = stored_.world.scripts;
    level_.world.scripts.last_run = {};
    for_each_task(stored_, [this](TaskId /*id*/, const Task& task) {
      std::visit([this](const auto& kind) { resume(kind); }, task);
    });
  }

  template <class Kind>
  void resume(const Kind& task) {
    if constexpr (std::is_same_v<Kind, ScriptTask>) {
      renumber(std::get<ScriptTask>(level_.world.tasks[add_task(level_, task)]).activator);
    } else if constexpr (requires { task.sector; } && !std::is_same_v<Kind, LightTask> &&
                         !std::is_same_v<Kind, PhasedLightTask>) {
      add_mover(level_, task);
    } else {
      add_task(level_, task);
    }
  }

  HexenLevel& level_;
  const HexenLevel& stored_;
  bool keeps_players_;
  IdVector<ActorId, ActorId> new_ids_;
};

}  // namespace

std::vector<ActorId*> restore_without_players(HexenLevel& level, const HexenLevel& stored) {
  return Restorer(level, stored, false).naming_players;
}

void restore_with_players(HexenLevel& level, const HexenLevel& stored) {
  Restorer restorer(level, stored, true);
  level.players = stored.players;
  level.gear = stored.gear;
  level.party = stored.party;
  for (Player& player : level.players.values) {
    restorer.renumber(player.body);
    player.attacker = {};
  }
}

}  // namespace mesquite::games::sector::hexen
