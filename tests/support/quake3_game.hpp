// The least that a server can run: a room, and a game module that lets everybody in and echoes their commands.
#pragma once

#include <vector>

#include "support/test_zips.hpp"

namespace mesquite::test {

// The files of a pak0.pk3, with the maps "room" and "hall". The command "fail" makes its module call for an error.
std::vector<ZipEntry> quake3_game();

}  // namespace mesquite::test
