#include "games/sector/motion/teleport.hpp"

#include "games/sector/lifecycle.hpp"
#include "games/sector/motion/collision.hpp"
#include "games/sector/senses/path.hpp"

namespace mesquite::games::sector {

const Actor* find_destination(const Level& level, int tag) {
  const Actor* first = nullptr;
  level.for_each_actor([&](const Actor& actor) {
    if (actor.type != level.roles().teleport_destination || level.layout->rooms[actor.sector].tag != tag) return;
    if (first == nullptr || actor.sector < first->sector) first = &actor;
  });
  return first;
}

bool teleport(Level& level, Actor& actor, int tag) {
  const Actor* destination = find_destination(level, tag);
  return destination != nullptr && level.rules->teleport(level, actor, destination->position, destination->angle);
}

bool Rules::teleport(Level& level, Actor& actor, Point position, Angle facing) const {
  const Point from = actor.position;
  const Fixed from_z = actor.z;
  if (actor.has(ActorFlag::Missile) || !try_stomp(level, actor, position)) return false;

  if (!level.quirks.teleports_keep_height) actor.z = actor.floor;
  if (Player* player = level.player_of(actor)) {
    player->eye_z = actor.z + player->eye_height;
    actor.reaction_time = dazed_tics;
  }
  spawn_fog(level, from, from_z);
  spawn_fog(level, end_of_ray(position, facing, 20_fx), actor.z);
  actor.angle = facing;
  actor.halt();
  level.events.emplace_back(AppearanceEvent{actor.id});
  return true;
}

}  // namespace mesquite::games::sector
