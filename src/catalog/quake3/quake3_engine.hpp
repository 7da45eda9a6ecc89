// Quake III Arena, OpenArena and their mods in the catalog.
#pragma once

#include "catalog/engine.hpp"

namespace mesquite::catalog::quake3 {

const Engine& engine();

}  // namespace mesquite::catalog::quake3
