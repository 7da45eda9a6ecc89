// The name by which a server knows a player again, for its bans and its administrators. OpenArena demands one.
#pragma once

#include <string>
#include <string_view>

#include "games/quake3/files/user_files.hpp"

namespace mesquite::games::quake3 {

// The value of `cl_guid`: 32 hexadecimal digits, made as in ioquake3 from the server's address and the user's file
// `qkey`, which is written if need be. It differs for each server, so that none can pose as the player to another.
std::string identity_for(std::string_view server_address, UserFiles& files);

}  // namespace mesquite::games::quake3
