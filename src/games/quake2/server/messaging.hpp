// Everything that a server says to its clients, other than frames.
#pragma once

#include <optional>
#include <string_view>

#include "games/quake2/server/match.hpp"

namespace mesquite::games::quake2 {

Bytes bytes_for(const ServerMessage& message);

// Whole messages. Unreliable ones go with the next frame, and only to a client that is playing.
void send_to(Client& client, ByteSpan messages, bool is_reliable);
inline void send_to(Client& client, const ServerMessage& message) { send_to(client, bytes_for(message), true); }
// To those in the vicinity, or else to all.
void multicast(Match& match, ByteSpan messages, bool is_reliable, const std::optional<Vicinity>& vicinity = {});

void print_to(Client& client, PrintLevel level, std::string_view text);
// To all who are playing, and to a dedicated server's console.
void announce(Match& match, PrintLevel level, std::string_view text);

void set_config_string(Match& match, Level& level, int number, std::string_view text);

// One packet, with whatever reliable messages are due.
void transmit(Site& site, Client& client, ByteSpan unreliable = {});

}  // namespace mesquite::games::quake2
