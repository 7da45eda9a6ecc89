// Recognises maps made for engines whose features the original game lacks.
#pragma once

#include <string>
#include <string_view>

#include "formats/doom/map_lumps.hpp"

namespace mesquite::formats::doom {

enum class Reliance {
  None,
  Traces,   // Stray numbers, or effects for looks alone. The map should play without them.
  Needed,   // Doors, lifts or exits would not work.
  Foreign,  // It is not in Doom's format.
};

struct Dialect {
  Reliance reliance = Reliance::None;
  std::string_view engine;  // "Boom", "MBF", "MBF21", "ZDoom" or "ZDoom or Hexen".
  std::string evidence;     // Follows the map's name: "has special 242 on linedef 12", "is a UDMF text map".
};

// Never throws: whether the map is sound is for read_map to say.
Dialect dialect_of(const MapLumps& lumps);

// Throws DataError if the map is in another format.
void check_format(const MapLumps& lumps, MapFormat expected = MapFormat::Doom);

}  // namespace mesquite::formats::doom
