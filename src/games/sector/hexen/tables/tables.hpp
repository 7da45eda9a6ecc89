// Hexen's tables, as in version 1.1.
#pragma once

#include <string_view>
#include <vector>

#include "games/sector/hexen/party.hpp"
#include "games/sector/sound_bank.hpp"

namespace mesquite::games::sector::hexen {

struct Tables {
  Definitions definitions;
  std::vector<Name8> sprite_names;
  IdVector<SoundId, SoundInfo> sounds;        // With no lumps yet: SNDINFO gives those.
  std::vector<std::string_view> sound_names;  // As SNDINFO calls them.
};

Tables original_tables();

// A few sounds, such as speech, are always played at their own pitch.
bool pitch_varies(SoundId sound);

IdVector<StateId, StateInfo> original_states();
IdVector<ThingTypeId, ThingInfo> original_things();

}  // namespace mesquite::games::sector::hexen
