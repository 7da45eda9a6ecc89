// Between the demo files of Raven's games and a Setup with its commands.
#pragma once

#include "formats/doom/demo_raven.hpp"
#include "games/sector/sector_content.hpp"

namespace mesquite::games::sector::raven {

// The players' classes are left to Hexen.
game::Demo from_stored(const SectorContent& content, const formats::doom::RavenDemo& stored);
formats::doom::RavenDemo to_stored(const SectorContent& content, const game::Demo& demo, int player_slots);

}  // namespace mesquite::games::sector::raven
