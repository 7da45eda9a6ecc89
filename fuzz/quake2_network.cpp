#include <vector>

#include "fuzz/target.hpp"

namespace mesquite::fuzz {

std::vector<Target> quake2_network_targets() { return {}; }

}  // namespace mesquite::fuzz
