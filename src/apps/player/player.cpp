#include "apps/player/player.hpp"

namespace mesquite::player {

Outcome play(const Options& /*options*/, const Diagnostics& /*warn*/) {
  throw DataError("play", "this build has no window", "Use the demo commands");
}

}  // namespace mesquite::player
