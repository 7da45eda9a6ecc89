// What each player can see at the end of a frame, and sending it.
#pragma once

#include <vector>

#include "games/quake2/server/match.hpp"

namespace mesquite::games::quake2 {

// Whether there is anything to tell a client about it.
bool is_noticeable(const abi::Entity& entity);

// `viewer` may be null.
std::vector<EntityState> entities_seen_from(const World& world, Vec3 eye, const abi::Entity* viewer);

// To a client that is playing.
void send_frame(Match& match, Client& client);

}  // namespace mesquite::games::quake2
