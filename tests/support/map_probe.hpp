// Finds sectors from a map's lines alone, so that it can judge a tree.
#pragma once

#include <random>
#include <vector>

#include "formats/doom/map.hpp"

namespace mesquite::test {

struct Probe {
  formats::doom::Point point;
  formats::doom::SectorId sector;
};

// Seeded points near lines, so that small sectors get their share. Each is more than a unit from the nearest line to
// its north, south, east and west, and those four agree on its sector.
std::vector<Probe> probe_map(const formats::doom::Map& map, std::size_t count, std::mt19937& random);

}  // namespace mesquite::test
