// Recognises maps made for ports whose features the original game lacks.
#pragma once

#include "formats/doom/map.hpp"
#include "formats/doom/map_lumps.hpp"

namespace mesquite::formats::doom {

// Throws DataError for UDMF and Hexen-format maps.
void check_format(const MapLumps& lumps);

// Throws DataError if the map depends on Boom, MBF or MBF21, and warns if it only has traces of them.
void check_dialect(const Map& map, const Diagnostics& warn);

}  // namespace mesquite::formats::doom
