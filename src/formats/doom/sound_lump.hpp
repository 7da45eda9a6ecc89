// Sound effects in a WAD: the 8-bit format of Doom's sound library, DMX, or the ordinary sound files that mods use.
#pragma once

#include "formats/sound.hpp"
#include "vfs/wad.hpp"

namespace mesquite::formats::doom {

// A lump too short to be heard, which is how mods silence a sound, gives no samples. Throws DataError.
Sound read_sound(const vfs::Lump& lump);

}  // namespace mesquite::formats::doom
