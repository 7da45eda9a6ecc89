#include "games/sector/thinking.hpp"

#include "games/sector/ceilings.hpp"
#include "games/sector/collision.hpp"
#include "games/sector/doors.hpp"
#include "games/sector/floors.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/lifts.hpp"
#include "games/sector/lights.hpp"
#include "games/sector/physics.hpp"

namespace mesquite::games::sector {
namespace {

constexpr int respawn_delay = 12 * tics_per_second;
constexpr int respawned_reaction_time = 18;

void respawn(Level& level, Actor& corpse) {
  const Point home = position_of(corpse.spawn_point);
  if (!check_position(level, corpse, home)) return;
  spawn_fog(level, corpse.position, level.sectors[corpse.sector].floor);
  spawn_fog(level, home, level.sectors[level.layout->locator.sector_at(home)].floor);
  Actor& monster = spawn_as_mapped(level, corpse.type, corpse.spawn_point);
  if (corpse.spawn_point.options.has(formats::doom::ThingOption::Ambush)) monster.flags.set(ActorFlag::Ambush);
  monster.reaction_time = respawned_reaction_time;
  remove(level, corpse);
}

void wait_to_respawn(Level& level, Actor& corpse) {
  corpse.steps_left = wrapping_add(corpse.steps_left, 1);
  if (corpse.steps_left >= respawn_delay && level.time % 32 == 0 && level.random.next() <= 4) respawn(level, corpse);
}

void think(Actor& actor, Level& level) {
  if (actor.velocity != Point{} || actor.has(ActorFlag::Charging)) {
    move_across(level, actor);
    if (actor.removed) return;
  }
  if (actor.z != actor.floor || actor.climb) {
    move_vertically(level, actor);
    if (actor.removed) return;
  }
  if (actor.tics != forever) {
    if (count_down(actor.tics)) set_state(level, actor, level.definitions->states[actor.state].next);
  } else if (level.mode.respawning_monsters && actor.has(ActorFlag::CountsAsKill)) {
    wait_to_respawn(level, actor);
  }
}

// Most actors, on most tics, only wait. This tells with one branch that the processor can foresee.
bool only_waits(const Actor& actor, ActorFlags restless) {
  const std::uint32_t stirring =
      (actor.velocity.x.raw | actor.velocity.y.raw | actor.climb.raw | (actor.z.raw ^ actor.floor.raw)) |
      (actor.flags.bits & restless.bits) | static_cast<std::uint32_t>(actor.removed) |
      static_cast<std::uint32_t>(actor.tics == 1);
  return stirring == 0;
}

// Gives the next thinker from `first` on that has more to do than wait, or the end of the list.
std::size_t pass_the_waiting(Level& level, std::size_t first) {
  const ActorFlags restless =
      level.mode.respawning_monsters ? ActorFlags{ActorFlag::Charging, ActorFlag::CountsAsKill} : ActorFlag::Charging;
  const std::span<const Thinker> thinkers = level.thinkers;
  std::size_t i = first;
  for (; i < thinkers.size() && thinkers[i].actor; ++i) {
    Actor& actor = level.actors[thinkers[i].actor];
    if (!only_waits(actor, restless)) break;
    actor.tics = wrapping_subtract(actor.tics, actor.tics != forever ? 1 : 0);
  }
  return i;
}

Fate take_turn(Level& level, ActorId id) {
  Actor& actor = level.actors[id];
  if (!actor.removed) think(actor, level);
  if (!actor.removed) return Fate::Continues;
  level.graveyard.push_back(id);
  return Fate::Finished;
}

Fate take_turn(Level& level, MoverId id) {
  return std::visit(
      [&](auto& mover) {
        if (think(mover, level) == Fate::Continues) return Fate::Continues;
        level.sectors[mover.sector].mover = {};
        level.movers.release(id);
        return Fate::Finished;
      },
      level.movers[id]);
}

}  // namespace

void run_thinkers(Level& level) {
  // The list is only closed up afterwards, because a thinker may search it.
  bool any_finished = false;
  for (std::size_t i = 0; (i = pass_the_waiting(level, i)) < level.thinkers.size(); ++i) {
    const Thinker thinker = level.thinkers[i];
    if ((thinker.actor ? take_turn(level, thinker.actor) : take_turn(level, thinker.mover)) == Fate::Continues)
      continue;
    level.thinkers[i] = {};
    any_finished = true;
  }
  if (!any_finished) return;
  std::erase_if(level.thinkers, [](const Thinker& thinker) { return !thinker.actor && !thinker.mover; });
  // A sweep reads the whole level, so it waits for a share of it in return.
  if (level.graveyard.size() > 64 + level.thinkers.size() / 2) sweep_graveyard(level);
}

}  // namespace mesquite::games::sector
