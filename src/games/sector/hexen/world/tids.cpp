#include "games/sector/hexen/world/tids.hpp"

#include <utility>

#include "games/sector/hexen/level.hpp"
#include "games/sector/hexen/world/slots.hpp"

namespace mesquite::games::sector::hexen {

void list_tids(Level& level) {
  std::vector<ActorId>& named = hexen_of(level).world.named_actors;
  named.clear();
  level.for_each_actor([&named](const Actor& actor) {
    if (actor.tid != 0) named.push_back(actor.id);
  });
}

void enlist(Level& level, Actor& actor, int tid) {
  std::vector<ActorId>& named = hexen_of(level).world.named_actors;
  actor.tid = static_cast<std::int16_t>(tid);
  if (tid != 0) {
    take_slot(named, actor.id);
  } else if (hexen_of(level).journey.keeps_ruinous_bugs) {
    // A zero ended the original's list, so turning a nameless monster into a pig lost all that lay past a gap.
    named.erase(std::ranges::find(named, ActorId{}), named.end());
  }
}

void delist(Level& level, const Actor& actor) {
  if (std::exchange(level.actors[actor.id].tid, 0) != 0) free_slot(hexen_of(level).world.named_actors, actor.id);
}

Actor* next_with_tid(Level& level, int tid, int& position) {
  const std::vector<ActorId>& named = hexen_of(level).world.named_actors;
  for (std::size_t next = static_cast<std::size_t>(std::max(position, -1)) + 1; next < named.size(); ++next) {
    Actor* actor = level.find(named[next]);
    if (actor == nullptr || actor->tid != tid) continue;
    position = static_cast<int>(next);
    return actor;
  }
  position = -1;
  return nullptr;
}

}  // namespace mesquite::games::sector::hexen
