#include <vector>

#include "fuzz/target.hpp"

namespace mesquite::fuzz {

std::vector<Target> heretic_targets() { return {}; }

}  // namespace mesquite::fuzz
