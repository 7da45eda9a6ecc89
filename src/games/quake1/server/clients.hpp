// Clients' coming and going, and what they send. A client joins a level in four exchanges, called its sign-on.
#pragma once

#include <string>

#include "games/quake1/server/server.hpp"

namespace mesquite::games::quake1 {

// Other engines refuse the styles past these.
inline constexpr std::size_t styles_sent = 64;

// Null if the server is full.
Client* admit(Server& server, std::string address, bool is_local, bool has_precise_aim);
// It becomes Leaving, and whoever carries its messages then makes it Absent.
void drop(Server& server, Client& client, std::string_view reason);

// A message that is malformed drops its sender.
void receive(Server& server, Client& client, ByteSpan bytes);

// The next reliable message, which may be none even while more wait.
Bytes take_reliable(Client& client);
// Ends the reliable message being written.
void seal(Server& server, Client& client);

void equip_newcomer(Server& server, Client& client);
void tell_of_level(Server& server, Client& client);

void add_to_sign_on(Server& server, ServerMessage message);
// With part of a message.
void extend_sign_on(Server& server, ByteSpan bytes);

}  // namespace mesquite::games::quake1
