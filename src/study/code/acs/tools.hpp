// What byte_code.hpp offers, for a map's BEHAVIOR lump. These throw DataError.
#pragma once

#include <vector>

#include "base/files.hpp"
#include "study/code/listing.hpp"
#include "study/findings.hpp"

namespace mesquite::study::acs {

void list(const File& file, const ListingSink& sink);
std::vector<Finding> check(const File& file);
std::vector<Difference> compare(const File& before, const File& after);

}  // namespace mesquite::study::acs
