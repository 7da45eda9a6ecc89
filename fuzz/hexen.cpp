#include <vector>

#include "fuzz/target.hpp"

namespace mesquite::fuzz {

std::vector<Target> hexen_targets() { return {}; }

}  // namespace mesquite::fuzz
