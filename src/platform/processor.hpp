// What the processor offers.
#pragma once

#include <string>
#include <vector>

namespace mesquite::platform {

// Its vector instruction sets, oldest first.
std::vector<std::string> processor_features();

}  // namespace mesquite::platform
