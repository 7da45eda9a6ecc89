#include "games/sector/hexen/world/thing_specials.hpp"

#include "games/sector/hexen/tables/names.hpp"
#include "games/sector/hexen/things/things.hpp"
#include "games/sector/hexen/world/specials.hpp"
#include "games/sector/hexen/world/task_list.hpp"
#include "games/sector/hexen/world/tids.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/missiles.hpp"
#include "games/sector/raven/momentum.hpp"
#include "games/sector/thinking.hpp"

namespace mesquite::games::sector::hexen {
namespace {

constexpr int lethal_damage = 10000;

// To any one of the things of that tid.
bool teleport_by_tid(Level& level, Actor& actor, int tid, Fog fog) {
  if (actor.has(Trait::NeverTeleports)) return false;
  std::vector<const Actor*> spots;
  for_each_with_tid(level, tid, [&spots](const Actor& spot) { return spots.emplace_back(&spot) != nullptr; });
  if (spots.empty()) return false;
  const Actor& spot = *spots[level.random.next() % spots.size()];
  return teleport_to(level, actor, spot.position, spot.angle, fog);
}

// A bridge is only told to go, and the search ends there.
bool remove_things(Level& level, int tid) {
  bool any = false;
  int position = -1;
  while (Actor* actor = next_with_tid(level, tid, position)) {
    if (actor->type == Thing::Bridge) {
      remove_bridge(level, *actor);
      return true;
    }
    remove(level, *actor);
    any = true;
  }
  return any;
}

bool launch_from(Level& level, const Actor& spot, ThingTypeId type, const Arguments& args, bool falls) {
  Actor& missile = spawn(level, type, spot.position, spot.z);
  level.play_from(missile, level.info(missile).see_sound);
  missile.target = spot.id;
  missile.angle = angle_from(args[2]);
  missile.velocity = polar(speed_from(args[3]), missile.angle);
  missile.climb = speed_from(args[4]);
  missile.game_flags.set(Trait::DroppedItem);
  if (falls) {
    missile.flags.clear(ActorFlag::NoGravity);
    missile.game_flags.set(Trait::LowGravity);
  }
  return leave_muzzle(level, missile);
}

bool conjure_at(Level& level, const Actor& spot, ThingTypeId type, Angle angle, Fog fog) {
  const bool bobs = level.definitions->things[type].game_flags.has(Trait::Bobs);
  Actor& actor = spawn(level, type, spot.position, bobs ? spot.z - spot.floor : spot.z);
  if (!raven::fits(level, actor)) {
    remove(level, actor);
    return false;
  }
  actor.angle = angle;
  if (fog == Fog::With) spawn_fog(level, spot.position, spot.z);
  actor.game_flags.set(Trait::DroppedItem);
  if (bobs) actor.memory[0] = (actor.z - actor.floor).raw;
  return true;
}

}  // namespace

bool affect_activator(Level& level, Special kind, const Arguments& args, Actor& actor, Side side) {
  if (kind == Special::Hurt) {
    level.rules->damage(level, actor, {}, args[0] != 0 ? args[0] : lethal_damage);
    return true;
  }
  if (side == Side::Back) return false;
  rouse(level, actor);
  if (kind != Special::Thrust)
    return teleport_by_tid(level, actor, args[0], kind == Special::Teleport ? Fog::With : Fog::Without);
  raven::thrust(actor, angle_from(args[0]), Fixed::from_int(args[1]));
  return true;
}

bool affect_things(Level& level, Special kind, int tid) {
  if (kind == Special::Remove) return remove_things(level, tid);
  return for_each_with_tid(level, tid, [&](Actor& actor) {
    if (kind == Special::Activate) return activate(level, actor);
    if (kind == Special::Deactivate) return deactivate(level, actor);
    if (!actor.has(ActorFlag::Shootable)) return false;
    level.rules->damage(level, actor, {}, lethal_damage);
    return true;
  });
}

bool spawn_things(Level& level, Special kind, const Arguments& args) {
  const ThingTypeId type = thing_for_spawn_number(args[1]);
  if (!type || (level.mode.no_monsters && level.definitions->things[type].flags.has(ActorFlag::CountsAsKill)))
    return false;
  return for_each_with_tid(level, args[0], [&](const Actor& spot) {
    if (kind == Special::Launch || kind == Special::Lob)
      return launch_from(level, spot, type, args, kind == Special::Lob);
    return conjure_at(level, spot, type, angle_from(args[2]), kind == Special::Spawn ? Fog::With : Fog::Without);
  });
}

bool start_quake(Level& level, Arguments args) {
  args[1] /= 2;  // The focus counts every other tic.
  bool any = false;
  int position = 0;  // The original's search misses the first thing with any tid.
  while (const Actor* spot = next_with_tid(level, args[4], position)) {
    spawn(level, Thing::QuakeFocus, spot->position, spot->z).args = args;
    any = true;
  }
  return any;
}

}  // namespace mesquite::games::sector::hexen
