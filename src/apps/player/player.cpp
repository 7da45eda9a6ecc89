#include "apps/player/player.hpp"

namespace mesquite::player {

Outcome play(const Options& /*options*/, const Diagnostics& /*warn*/) {
  throw DataError("play", "this build has no window", "Use the demo commands");
}

std::vector<std::filesystem::path> game_folders(const Diagnostics& /*warn*/) { return {}; }
Machine describe_machine(const Diagnostics& /*warn*/) { return {}; }
std::string to_text(const Machine& /*machine*/) { return {}; }

}  // namespace mesquite::player
