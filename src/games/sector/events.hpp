// What happened during a step that a view should show or play. Events never affect the game, and are not saved.
#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "games/sector/actor.hpp"

namespace mesquite::games::sector {

inline constexpr int full_volume = 127;

// A source of sound that is a game's own, such as a moving wall.
using SpotId = Id<struct SpotTag>;

// From an actor, the middle of a sector or a spot, or with none of those, heard everywhere. The actor may since have
// been removed.
struct SoundEvent {
  SoundId sound;
  ActorId actor;
  SectorId sector;
  PlayerId only_for;
  SpotId spot;
  Point spot_position;
  int volume = full_volume;
  bool unless_playing = false;  // From the same source.
};

// Whatever that source is playing stops.
struct SilenceEvent {
  ActorId actor;
  SectorId sector;
  SpotId spot;
};

// Words that no patch can replace, and that are shown as they are.
struct TextEvent {
  PlayerId player;  // None for everyone.
  std::string text;
  bool important = false;
};

struct MessageEvent {
  PlayerId player;
  std::string_view text_key;  // A literal, named as BEX patches name it: "GOTARMOR".
};

// The actor is new or has teleported, so it must not be drawn gliding from where its id last was.
struct AppearanceEvent {
  ActorId actor;
};

using Event = std::variant<SoundEvent, SilenceEvent, TextEvent, MessageEvent, AppearanceEvent>;

}  // namespace mesquite::games::sector
