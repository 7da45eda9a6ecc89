// The sounds that ordinary programs cannot play.
#pragma once

#include "formats/sound.hpp"
#include "study/files/entry.hpp"

namespace mesquite::study {

bool is_game_sound(Format format);

// These throw DataError.
formats::Sound read_game_sound(const Entry& entry);
// What is for the PC speaker or the AdLib is played by the engine's own.
Bytes encode_sound(const formats::Sound& sound, std::string_view where);

}  // namespace mesquite::study
