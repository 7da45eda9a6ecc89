// Doom's row in the table of engines.
#pragma once

#include "catalog/engine.hpp"

namespace mesquite::catalog::doom {

const Engine& engine();

}  // namespace mesquite::catalog::doom
