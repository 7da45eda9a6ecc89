#include <vector>

#include "fuzz/target.hpp"

namespace mesquite::fuzz {

std::vector<Target> strife_targets() { return {}; }

}  // namespace mesquite::fuzz
