// Travel by grappling hook, which is a weapon in some games and a pair of commands in others.
#pragma once

#include "games/quake3/bots/movement/pilot.hpp"

namespace mesquite::games::quake3::bots {

void swing_by_rope(Pilot& pilot, const Passage& passage);
// For a bot that has gone on to another kind of passage.
void put_rope_away(Pilot& pilot);

}  // namespace mesquite::games::quake3::bots
