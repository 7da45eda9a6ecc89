#include "games/sector/lifecycle.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "games/sector/map/cells.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector {
namespace {

// Strife's practice target hurts itself from its pain frame, for up to a whole round of the random numbers.
constexpr int max_action_depth = 300;
constexpr int max_state_changes_per_tic = 2 * max_thinkers;

Actor& create(Level& level, ThingTypeId type, Point position, Fixed z, Footing footing) {
  const ThingInfo& info = level.definitions->things[type];
  const ActorId id = level.actors.allocate();
  Actor& actor = level.actors[id];
  actor.id = id;
  actor.type = type;
  actor.radius = info.radius;
  actor.height = info.height;
  actor.flags = info.flags;
  actor.game_flags = info.game_flags;
  actor.damage = info.damage;
  actor.health = info.health;
  actor.reaction_time = level.mode.skill == Skill::Nightmare ? 0 : info.reaction_time;
  actor.next_player_to_look_for = level.random.next() % level.conventions().player_slots;
  actor.state = info.spawn_state;
  actor.tics = level.definitions->states[actor.state].tics;
  place(level, actor, position);
  actor.floor = level.sectors[actor.sector].floor;
  actor.ceiling = level.sectors[actor.sector].ceiling;
  actor.z = footing == Footing::Given ? z : footing == Footing::Floor ? actor.floor : actor.ceiling - actor.height;
  enlist(level, {.actor = id});
  level.events.emplace_back(AppearanceEvent{id});
  level.rules->after_spawning(level, actor, footing);
  return actor;
}

}  // namespace

void enlist(Level& level, Thinker thinker) {
  if (level.thinkers.size() >= max_thinkers)
    throw GameFault(fmt::format("it has reached the limit of {} things", max_thinkers));
  if (thinker.actor) level.actors[thinker.actor].turn_order = level.thinkers.size();
  level.thinkers.push_back(thinker);
  level.rota.add();
}

Actor& spawn(Level& level, ThingTypeId type, Point position, Fixed z) {
  return create(level, type, position, z, Footing::Given);
}

Actor& spawn_on_floor(Level& level, ThingTypeId type, Point position) {
  return create(level, type, position, {}, Footing::Floor);
}

Actor& spawn_on_ceiling(Level& level, ThingTypeId type, Point position) {
  return create(level, type, position, {}, Footing::Ceiling);
}

Actor& spawn_as_mapped(Level& level, ThingTypeId type, const MapThing& thing) {
  const bool hangs = level.definitions->things[type].flags.has(ActorFlag::HangsFromCeiling);
  Actor& actor = create(level, type, position_of(thing), {}, hangs ? Footing::Ceiling : Footing::Floor);
  actor.spawn_point = thing;
  actor.angle = angle_of(thing);
  return actor;
}

Actor& spawn_fog(Level& level, Point position, Fixed z) {
  Actor& fog = spawn(level, level.roles().teleport_fog, position, z + level.conventions().fog_height);
  level.play_from(fog, level.roles().teleport);
  return fog;
}

void set_state(Level& level, Actor& actor, StateId state) {
  do {
    actor.state = state;
    if (state == null_state) {
      remove(level, actor);
      return;
    }
    const ActionGuard guard(level);
    const StateInfo& info = level.definitions->states[state];
    actor.tics = info.tics;
    if (info.action.on_actor != nullptr) info.action.on_actor(level, actor);
    state = info.next;
  } while (actor.tics == 0 && level.conventions().skips_instant_states);
}

void show_state(Level& level, Actor& actor, StateId state) {
  actor.state = state;
  if (state == null_state) {
    remove(level, actor);
  } else {
    actor.tics = level.definitions->states[state].tics;
  }
}

void hurry_state(Level& level, Actor& actor, int most) {
  actor.tics = std::max(wrapping_subtract(actor.tics, level.random.next() & most), 1);
}

[[gnu::noinline]] void remove(Level& level, Actor& actor) {
  if (actor.removed) return;
  rouse(level, actor);
  level.rules->before_removing(level, actor);
  leave_cell(level, actor);
  actor.removed = true;
}

void sweep_graveyard(Level& level) {
  std::vector<bool> named(level.actors.slots());
  std::vector<ActorId> to_follow;
  const auto name = [&](ActorId id) {
    if (!id || named[id.index]) return;
    named[id.index] = true;
    to_follow.push_back(id);
  };
  for (const Thinker& thinker : level.thinkers) name(thinker.actor);
  for (const Sector& sector : level.sectors) name(sector.heard);
  for (const Player& player : level.players.values) {
    name(player.body);
    name(player.attacker);
  }
  std::ranges::for_each(level.player_corpses, name);
  std::ranges::for_each(level.spawn_spots, name);
  std::vector<ActorId> remembered;
  level.rules->list_remembered(level, remembered);
  std::ranges::for_each(remembered, name);
  while (!to_follow.empty()) {
    const Actor& actor = level.actors[to_follow.back()];
    to_follow.pop_back();
    name(actor.target);
    name(actor.tracer);
    name(actor.partner);
  }
  std::erase_if(level.graveyard, [&](ActorId id) {
    if (!named[id.index]) level.actors.release(id);
    return !named[id.index];
  });
}

ActionGuard::ActionGuard(Level& level) : scratch_(level.scratch) {
  if (++scratch_.action_depth > max_action_depth || ++scratch_.state_changes > max_state_changes_per_tic) {
    throw GameFault("its frames lead to each other without end; a DeHackEd patch has a loop of zero duration");
  }
}

}  // namespace mesquite::games::sector
