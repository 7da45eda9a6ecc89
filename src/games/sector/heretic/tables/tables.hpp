// Heretic's states, things, weapons, sprites and sounds, as in version 1.3.
#pragma once

#include <span>

#include "games/sector/heretic/tables/names.hpp"
#include "games/sector/map/scenery.hpp"
#include "games/sector/sound_bank.hpp"

namespace mesquite::games::sector::heretic {

struct Tables {
  Definitions definitions;
  IdVector<SpriteId, Name8> sprite_names;
  IdVector<SoundId, SoundInfo> sounds;
};

Tables original_tables();
// The two long ones, each in a file of its own.
IdVector<StateId, StateInfo> original_states();
IdVector<ThingTypeId, ThingInfo> original_things();

// For the hardest skill.
Definitions with_fast_missiles(Definitions definitions);

std::span<const Animation> animations();
Scenery scenery_of(const scene::SectorArt& art);

}  // namespace mesquite::games::sector::heretic
