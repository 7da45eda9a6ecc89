// What differs between two versions of a map. Mere renumbering is no change, and neither are new nodes for Doom's.
#pragma once

#include <vector>

#include "formats/doom/map.hpp"
#include "formats/wolf/map_file.hpp"
#include "study/files/entry.hpp"
#include "study/findings.hpp"

namespace mesquite::study {

struct BrushMap;

// They have the same format, which is a map's. Throws DataError.
std::vector<Difference> compare_maps(const Entry& before, const Entry& after);

std::vector<Difference> compare_maps(const formats::wolf::Map& before, const formats::wolf::Map& after);
std::vector<Difference> compare_maps(const formats::doom::Map& before, const formats::doom::Map& after);
std::vector<Difference> compare_maps(const BrushMap& before, const BrushMap& after);

}  // namespace mesquite::study
