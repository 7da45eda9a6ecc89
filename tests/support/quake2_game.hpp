// A whole Quake II game that needs no outside data: the library in examples/, and generated maps and art.
#pragma once

#include "base/files.hpp"
#include "support/quake2_files.hpp"

namespace mesquite::test {

File example_library();
// The same game, which can be told to fail: see tests/libraries.
File unruly_library();

// Three rooms in a row along x, each 512 long, with the floor at 0. The player starts in the middle of the first, at
// 0 0 32, facing along x. A door at 256 parts the first from the others, which are area 2, and the third cannot be seen
// from the first. Barrels stand at 128 128, -128 128 and 512 128. An exit at 0 -224 leads to `next`.
Quake2Plan gallery_plan(const std::string& next);

// With game.so, which runs only for `--vm native`. The exit of "base1" leads to "base2$back", and that of "base2" to
// "base1$back", a start at -128 -128. That of "base3" leads to "end.cin+*base1".
NamedFiles example_game();

}  // namespace mesquite::test
