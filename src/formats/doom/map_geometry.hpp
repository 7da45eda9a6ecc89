// The parts of a map that its author drew: things, vertices, lines, sides and sectors.
#pragma once

#include "formats/doom/map.hpp"
#include "formats/doom/map_lumps.hpp"

namespace mesquite::formats::doom {

inline Fixed read_units(ByteReader& in) { return Fixed::from_int(in.i16()); }
inline Point read_point(ByteReader& in) { return {read_units(in), read_units(in)}; }

// A lump of equal records. Reading one does not check its indices.
template <class Record>
struct RecordFormat {
  Name8 lump;
  std::size_t size;
  Record (*read)(ByteReader&);
};

extern const RecordFormat<Thing> thing_format;
extern const RecordFormat<Sector> sector_format;
extern const RecordFormat<Line> line_format;

// A map without tree, blockmap or reject table. Unlike in a finished one, a line may lack its front side.
Map read_geometry(const MapLumps& lumps);

// Gives a blank front side to each line that has none. It follows the building of nodes, which must not see them.
void supply_missing_fronts(Map& map, const Diagnostics& warn);

}  // namespace mesquite::formats::doom
