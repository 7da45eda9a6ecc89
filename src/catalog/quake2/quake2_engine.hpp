// Quake II, its demo release, and the games made from them.
#pragma once

#include "catalog/engine.hpp"

namespace mesquite::catalog::quake2 {

const Engine& engine();

}  // namespace mesquite::catalog::quake2
