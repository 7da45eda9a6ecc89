// Cuts a patch's grid into facets, each bordered by the planes of its neighbours.
#pragma once

#include <cstdint>
#include <vector>

#include "games/quake3/collision/facet.hpp"
#include "games/quake3/collision/patch_grid.hpp"

namespace mesquite::games::quake3::collision {

// Takes the work from `effort_left`, which is negative afterwards if it gave up.
std::vector<Facet> facets_of(const PatchGrid& grid, std::int64_t& effort_left);

}  // namespace mesquite::games::quake3::collision
