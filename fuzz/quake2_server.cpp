#include <vector>

#include "fuzz/target.hpp"

namespace mesquite::fuzz {

std::vector<Target> quake2_server_targets() { return {}; }

}  // namespace mesquite::fuzz
