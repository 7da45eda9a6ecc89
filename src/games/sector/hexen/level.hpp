// One of Hexen's maps in play: the shared Level, and what Raven added to it.
#pragma once

#include "games/sector/hexen/blueprint.hpp"
#include "games/sector/hexen/party.hpp"
#include "games/sector/hexen/world/world.hpp"

namespace mesquite::games::sector::hexen {

struct HexenLevel : PeopledLevel {
  using PeopledLevel::PeopledLevel;

  const Blueprint* blueprint = nullptr;
  Journey journey;  // Like `party` and `gear`, it goes with the players from map to map.
  World world;

  const Lore& lore() const { return blueprint->lore; }
};

// Every level that Hexen's rules and actions are given is one.
inline HexenLevel& hexen_of(Level& level) { return static_cast<HexenLevel&>(level); }
inline const HexenLevel& hexen_of(const Level& level) { return static_cast<const HexenLevel&>(level); }

}  // namespace mesquite::games::sector::hexen
