// Gamma for a finished picture that has no palette to hold it.
#pragma once

#include "render/surface.hpp"

namespace mesquite::render::software {

// Each channel of a 32-bit surface.
void raise_to_power(const Surface& surface, float power);

}  // namespace mesquite::render::software
