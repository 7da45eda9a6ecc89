// Telling clients things reliably, and their comings and goings.
#pragma once

#include <string>
#include <string_view>

#include "games/quake3/server/server_state.hpp"

namespace mesquite::games::quake3 {

// One that is too long is dropped, since cutting it short could change its meaning.
void send_command(Client& client, std::string_view text);
void broadcast(ServerState& server, std::string_view text);
void set_config_string(ServerState& server, int index, std::string_view text);

void set_user_info(Client& client, std::string_view info);
// With the client's true address in it, and its wishes for its line heeded. Returns false if it is too long.
bool take_user_info(const ServerState& server, Client& client, std::string_view info);

// Empties the place, and gives it that phase.
void reset(Client& client, Client::Phase phase);
// Its number, or -1 if there is no room.
int add_bot(ServerState& server);
void remove_bot(ServerState& server, Client& client);

void enter_world(ServerState& server, Client& client, UserCommand first_move);
void drop(ServerState& server, Client& client, const std::string& reason);
// Works out pings, and drops those who are silent or too far behind.
void tend_clients(ServerState& server);

}  // namespace mesquite::games::quake3
