// Finding actors by their tids, the numbers that specials and scripts call them by.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector::hexen {

// Of all that have one, oldest first.
void list_tids(Level& level);
void enlist(Level& level, Actor& actor, int tid);
// It no longer has one.
void delist(Level& level, const Actor& actor);

// The first after `position`, which starts at -1, and is -1 again once there are no more.
Actor* next_with_tid(Level& level, int tid, int& position);

// Whether `visit` returned true for any. It may spawn and remove actors.
bool for_each_with_tid(Level& level, int tid, auto&& visit) {
  bool any = false;
  int position = -1;
  while (Actor* actor = next_with_tid(level, tid, position)) any |= visit(*actor);
  return any;
}

}  // namespace mesquite::games::sector::hexen
