// The figures of Strife's executable.
#pragma once

#include <span>

#include "games/sector/map/scenery.hpp"
#include "games/sector/sound_bank.hpp"
#include "games/sector/strife/tables/names.hpp"

namespace mesquite::games::sector::strife {

// The easiest skill slows some enemies down, and the hardest and -fast speed one up.
enum class Tempo : std::uint8_t { Slow, Usual, Fast };

Definitions definitions_for(Tempo tempo);

// The two long tables, each in a file of its own.
IdVector<StateId, StateInfo> original_states();
IdVector<ThingTypeId, ThingInfo> original_things();

std::span<const Name8> sprite_names();
std::span<const SoundInfo> sounds();
std::span<const Animation> animations();
std::span<const TerrainFlat> terrains();

// Panes and screens count too: their other position is broken.
struct Switch {
  Name8 off;
  Name8 on;
  SoundId sound = no_sound;  // If not the usual.
};

std::span<const Switch> switches();

}  // namespace mesquite::games::sector::strife
