// What happened during a step that a view should show or play. Events never affect the game, and are not saved.
#pragma once

#include <string_view>
#include <variant>

#include "games/sector/actor.hpp"

namespace mesquite::games::sector {

// From an actor, from the middle of a sector, or with neither, heard everywhere. The actor may since have been removed.
struct SoundEvent {
  SoundId sound;
  ActorId actor;
  SectorId sector;
  PlayerId only_for;
};

struct MessageEvent {
  PlayerId player;
  std::string_view text_key;  // A literal, named as BEX patches name it: "GOTARMOR".
};

// The actor is new or has teleported, so it must not be drawn gliding from where its id last was.
struct AppearanceEvent {
  ActorId actor;
};

using Event = std::variant<SoundEvent, MessageEvent, AppearanceEvent>;

}  // namespace mesquite::games::sector
