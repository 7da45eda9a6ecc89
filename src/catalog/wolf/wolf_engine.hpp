// Wolfenstein 3D and Spear of Destiny, for the catalog.
#pragma once

#include "catalog/engine.hpp"

namespace mesquite::catalog::wolf {

const Engine& engine();

}  // namespace mesquite::catalog::wolf
