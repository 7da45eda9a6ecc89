// A map's stored BSP tree, in the classic, DeePBSP, extended (XNOD) and compressed (ZNOD) formats.
#pragma once

#include <string_view>

#include "formats/doom/map.hpp"
#include "formats/doom/map_lumps.hpp"

namespace mesquite::formats::doom {

inline constexpr std::string_view extended_signature = "XNOD";
inline constexpr std::string_view compressed_signature = "ZNOD";

// Fills in segs, subsectors and nodes. Returns false, and leaves `map` alone, if none are stored in those formats.
bool read_tree(const MapLumps& lumps, Map& map);

// A seg on a side that exists, with the angle and offset that follow from where it lies on its line.
Seg make_seg(const Map& map, VertexId from, VertexId to, LineId line, bool on_back);

}  // namespace mesquite::formats::doom
