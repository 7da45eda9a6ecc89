// Beginning a level, and going on to the next. Besides GameFault, these throw DataError.
#pragma once

#include <string_view>

#include "formats/quake/text_save.hpp"
#include "games/quake1/server/server.hpp"

namespace mesquite::games::quake1 {

// Of a new Server: spawns the map's entities, and lets them settle.
void populate(Server& server);

enum class Carry : std::uint8_t {
  Progress,  // What the players have now.
  Start,     // What they began this level with.
  Nothing,
};

// If the map cannot be read, the old level goes on.
void change_level(Server& server, std::string_view map, Carry carry);

// On a server that has just been populated with the save's map, and whose one player has just connected.
void resume(Server& server, const formats::quake::TextSave& save, std::string_view where);

}  // namespace mesquite::games::quake1
