// Finds a map's polyobjects: walls that are drawn off to one side, and moved to where they slide and turn.
#pragma once

#include <cstdint>
#include <vector>

#include "games/sector/map/geometry.hpp"

namespace mesquite::games::sector::hexen {

using PolyobjectId = Id<struct PolyobjectTag, std::uint16_t>;

inline constexpr std::size_t max_polyobject_segs = 1024;
inline constexpr Fixed max_polyobject_reach = 4096_fx;  // From its anchor.

// As map editors number them. Each one's angle is its polyobject's number.
inline constexpr int polyobject_anchor = 3000;
inline constexpr int polyobject_spot = 3001;
inline constexpr int crushing_polyobject_spot = 3002;

struct PolyobjectShape {
  struct Face {
    formats::doom::Seg seg;  // As the map has it.
    Point offset;            // Of its start, from the anchor.
    std::uint32_t line = 0;  // Into `lines`.
    bool is_first_of_line = false;
  };

  int number = 0;
  int mirror = 0;  // The number of one that moves the opposite way whenever this does.
  std::uint8_t material = 0;
  bool crushes = false;
  Point spot;    // Where it starts.
  Point anchor;  // The point of the drawing that goes there.
  formats::doom::SubsectorId subsector;
  std::vector<Face> faces;
  std::vector<LineId> lines;
  std::vector<formats::doom::VertexId> corners;
};

// In the order of their spots. Throws DataError.
IdVector<PolyobjectId, PolyobjectShape> find_polyobjects(const formats::doom::Map& map);

}  // namespace mesquite::games::sector::hexen
