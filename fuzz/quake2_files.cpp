#include <vector>

#include "fuzz/target.hpp"

namespace mesquite::fuzz {

std::vector<Target> quake2_file_targets() { return {}; }

}  // namespace mesquite::fuzz
