#include "games/sector/thinking.hpp"

#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/motion/physics.hpp"
#include "games/sector/movers/ceilings.hpp"
#include "games/sector/movers/doors.hpp"
#include "games/sector/movers/floors.hpp"
#include "games/sector/movers/lifts.hpp"
#include "games/sector/movers/lights.hpp"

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

[[gnu::flatten]] void end_frame(Level& level, Actor& actor) {
  level.scratch.is_frame_ending = true;
  set_state(level, actor, level.definitions->states[actor.state].next);
  level.scratch.is_frame_ending = false;
}

int think(Actor& actor, Level& level) {
  if (actor.velocity != Point{} || actor.has(ActorFlag::Charging)) {
    move_across(level, actor);
    if (actor.removed) return 0;
  }
  if (actor.z != actor.floor || actor.climb) {
    move_vertically(level, actor);
    if (actor.removed) return 0;
  }
  if (actor.tics != forever) {
    if (count_down(actor.tics)) end_frame(level, actor);
  } else if (level.mode.respawning_monsters && actor.has(ActorFlag::CountsAsKill)) {
    wait_to_respawn(level, actor);
  }
  return is_at_rest(actor) ? idle_turns(level, actor) : 0;
}

Fate think(OwnThinker thinker, Level& level) { return level.rules->think(level, thinker); }

Fate take_turn(Level& level, ActorId id, auto turn) {
  Actor& actor = level.actors[id];
  const int nap = actor.removed ? 0 : turn(level, actor);
  if (actor.removed) {
    level.graveyard.push_back(id);
    return Fate::Finished;
  }
  if (actor.tics != forever) actor.tics -= nap;
  level.rota.end_turn(nap);
  return Fate::Continues;
}

void vacate(Level& level, const auto& mover, MoverId /*id*/) { level.sectors[mover.sector].mover = {}; }

void vacate(Level& level, const OwnThinker& thinker, MoverId id) {
  if (thinker.sector && level.sectors[*thinker.sector].mover == id) level.sectors[*thinker.sector].mover = {};
}

// Gives the length of its nap.
int take_turn(Level& level, Light& light) {
  think(light, level);
  if (light.glows()) return 0;
  const int nap = std::clamp<int>(light.tics_left, 1, Rota::longest_nap + 1) - 1;
  light.tics_left -= nap;
  return nap;
}

Fate take_turn(Level& level, MoverId id) {
  if (auto* const light = std::get_if<Light>(&level.movers[id])) {
    level.rota.end_turn(take_turn(level, *light));
    return Fate::Continues;
  }
  level.rota.end_turn(0);
  return std::visit(
      [&](auto& mover) {
        if (think(mover, level) == Fate::Continues) return Fate::Continues;
        vacate(level, mover, id);
        level.movers.release(id);
        return Fate::Finished;
      },
      level.movers[id]);
}

void close_ranks(Level& level, std::size_t first_gap) {
  std::size_t kept = first_gap;
  for (std::size_t place = first_gap; place < level.thinkers.size(); ++place) {
    const Thinker thinker = level.thinkers[place];
    if (!thinker.actor && !thinker.mover) continue;
    if (thinker.actor) level.actors[thinker.actor].turn_order = kept;
    level.rota.move(place, kept);
    level.thinkers[kept++] = thinker;
  }
  level.thinkers.resize(kept);
}

void run_round(Level& level, auto turn) {
  // The list is only closed up afterwards, because a thinker may search it.
  std::optional<std::size_t> first_gap;
  for (std::size_t place = level.rota.begin_turn(); place < level.thinkers.size(); place = level.rota.begin_turn()) {
    if (const ActorId next = level.thinkers[level.rota.upcoming()].actor) {
      __builtin_prefetch(&level.actors[next]);
      __builtin_prefetch(&level.actors[next].angle);
    }
    const Thinker thinker = level.thinkers[place];
    if ((thinker.actor ? take_turn(level, thinker.actor, turn) : take_turn(level, thinker.mover)) == Fate::Continues)
      continue;
    level.thinkers[place] = {};
    if (!first_gap) first_gap = place;
  }
  if (first_gap) close_ranks(level, *first_gap);
  level.rota.end_round(level.thinkers.size());
  // A sweep reads the whole level, so it waits for a share of it in return.
  if (first_gap && level.graveyard.size() > 64 + level.thinkers.size() / 2) sweep_graveyard(level);
}

}  // namespace

void run_thinkers(Level& level) {
  run_round(level, [](Level& in, Actor& actor) { return think(actor, in); });
}

void run_thinkers(Level& level, ActorTurn turn) { run_round(level, turn); }

int idle_turns(const Level& level, const Actor& actor) {
  if (actor.player) return 0;
  if (actor.tics != forever) return std::clamp(actor.tics, 1, Rota::longest_nap + 1) - 1;
  return level.mode.respawning_monsters && actor.has(ActorFlag::CountsAsKill) ? 0 : Rota::longest_nap;
}

void wait_to_respawn(Level& level, Actor& corpse) {
  corpse.steps_left = wrapping_add(corpse.steps_left, 1);
  if (corpse.steps_left >= respawn_delay && level.time % 32 == 0 && level.random.next() <= 4) respawn(level, corpse);
}

void rouse(Level& level, Actor& actor) {
  if (actor.removed) return;
  actor.tics = tics_left(level, actor);
  level.rota.end_nap(actor.turn_order);
}

void rouse_all(Level& level) {
  for (std::size_t place = 0; place < level.thinkers.size(); ++place) {
    const auto [actor, mover] = level.thinkers[place];
    if (actor) rouse(level, level.actors[actor]);
    if (auto* const light = mover ? std::get_if<Light>(&level.movers[mover]) : nullptr) {
      light->tics_left += level.rota.nap_left(place);
      level.rota.end_nap(place);
    }
  }
}

int tics_left(const Level& level, const Actor& actor) {
  return actor.tics == forever || actor.removed ? actor.tics : actor.tics + level.rota.nap_left(actor.turn_order);
}

}  // namespace mesquite::games::sector
