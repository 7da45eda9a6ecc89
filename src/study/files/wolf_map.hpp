// One floor of GAMEMAPS as an entry, whose bytes are its walls and then its objects, unpacked.
#pragma once

#include "formats/wolf/map_file.hpp"
#include "study/files/entry.hpp"

namespace mesquite::study {

// Of Format::WolfMap. Its number() counts from 0.
formats::wolf::Map read_wolf_map(const Entry& entry);

}  // namespace mesquite::study
