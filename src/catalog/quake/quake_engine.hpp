// Quake, LibreQuake, and the games made from them.
#pragma once

#include "catalog/engine.hpp"

namespace mesquite::catalog::quake {

const Engine& engine();

}  // namespace mesquite::catalog::quake
