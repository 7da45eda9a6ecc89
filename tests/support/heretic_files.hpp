// The least that passes for the registered game of Heretic, so that its rules can be tested with no game data.
#pragma once

#include "vfs/wad.hpp"

namespace mesquite::test {

// Its art is blank, and has the names that MapBuilder uses, and Heretic's liquids. Its one map is a bare room.
vfs::Wad heretic_stand_in();

}  // namespace mesquite::test
