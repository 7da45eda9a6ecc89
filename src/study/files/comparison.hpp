// What differs between two archives, or any two files.
#pragma once

#include <vector>

#include "study/files/entry.hpp"
#include "study/findings.hpp"

namespace mesquite::study {

// Archives are compared by their entries' names, in any letter case, and so are the archives in them. Two maps, two
// programs or two texts are compared in detail, which is summed up when they are only entries. Throws DataError.
std::vector<Difference> compare_entries(const Entry& before, const Entry& after);

}  // namespace mesquite::study
