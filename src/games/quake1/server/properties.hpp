// Between a program's values and the text that maps and saved games have for them.
#pragma once

#include <string>

#include "formats/quake/entity_text.hpp"
#include "games/quake1/server/server.hpp"

namespace mesquite::games::quake1 {

// Keys that the program does not know are passed over, since editors and compilers add their own.
void set_fields(Server& server, Entity entity, const formats::quake::TextEntity& properties);
void set_globals(Server& server, const formats::quake::TextEntity& properties);

// Its fields that are not zero, a line each.
std::string describe_entity(const Server& server, Entity entity);

}  // namespace mesquite::games::quake1
