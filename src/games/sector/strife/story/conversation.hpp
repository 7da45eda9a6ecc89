// Talking to someone, and the deals that come of it.
#pragma once

#include "games/sector/strife/strife_world.hpp"

namespace mesquite::games::sector::strife {

// With whoever is just ahead and willing.
void start_conversation(World& world);

// These need there to be one.
const Speech& current_speech(const World& world);
// Counted from 0. Any past the speech's last is a farewell.
void reply(World& world, std::size_t choice);

// One tic of it, by the player's command. False if the world is to stand still meanwhile.
bool converse(World& world);

}  // namespace mesquite::games::sector::strife
