// Between Doom's demo files and the demos that hosts record and replay.
#pragma once

#include "formats/doom/demo.hpp"
#include "games/sector/doom/content.hpp"

namespace mesquite::games::sector::doom {

game::Demo from_stored(const Content& content, const formats::doom::Demo& stored);
// Throws DataError for a setup that could not start a game.
formats::doom::Demo to_stored(const Content& content, const game::Demo& demo);

}  // namespace mesquite::games::sector::doom
