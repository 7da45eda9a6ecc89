// Making, placing and removing entities, and their touching one another.
#pragma once

#include "games/quake1/server/server.hpp"

namespace mesquite::games::quake1 {

Entity spawn(Server& server);
void remove(Server& server, Entity entity);

// After it has moved, or changed its size or solidity.
void place(Server& server, Entity entity);
// The same, and then the triggers there are touched.
void arrive(Server& server, Entity entity);

// Each is told of the other.
void collide(Server& server, Entity mover, Entity obstacle);

// Returns whether it is still there.
bool think_if_due(Server& server, Entity entity);

// Everyone hears it. `volume` is from 0 to 1, and `attenuation` from 0 to 4.
void emit_sound(Server& server, Entity source, int channel, std::string_view name, float volume = 1,
                float attenuation = 1);

Looks looks_of(const Server& server, Entity entity);

}  // namespace mesquite::games::quake1
