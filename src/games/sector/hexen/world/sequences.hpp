// The sound sequences of doors, lifts and polyobjects. They go by the sounds' lengths and not by a mixer, so they are
// saved and rewound with the game. Nothing else in it depends on them.
#pragma once

#include "games/sector/hexen/level.hpp"

namespace mesquite::games::sector::hexen {

enum class Machinery : std::uint8_t { Platform, Door };

// Each stops what that source was playing.
void start_sequence(HexenLevel& level, SoundSource source, SequenceId sequence);
void start_sequence(HexenLevel& level, SectorId sector, Machinery machinery);
void start_sequence(HexenLevel& level, PolyobjectId polyobject);
void stop_sequence(HexenLevel& level, SoundSource source);

void advance_sequences(HexenLevel& level);

}  // namespace mesquite::games::sector::hexen
