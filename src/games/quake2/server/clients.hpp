// A client's life in a match: being admitted, entering each level, and leaving.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/quake2/server/match.hpp"

namespace mesquite::games::quake2 {

std::string text_of(const Peer& peer);
int frags_of(const Match& match, const Client& client);

// Asks the game. The client has its peer and channel already. If it is refused, this says why.
std::optional<std::string> admit(Match& match, Client& client, std::string_view user_info);
void change_user_info(Match& match, Client& client, std::string_view user_info);

// Tells it that there is a new level to ask for.
void summon(Match& match, Client& client);
void enter_level(Match& match, Client& client);

// Tells the game, and the client too.
void drop(Match& match, Client& client);
// Tells only the client.
void dismiss(Site& site, Client& client, std::string_view farewell);

}  // namespace mesquite::games::quake2
