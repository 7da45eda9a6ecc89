#include "game/game.hpp"

namespace mesquite::game {

std::uint32_t state_hash(const Game& game) {
  ArchiveWriter archive;
  game.save(archive);
  return checksum(archive.bytes());
}

}  // namespace mesquite::game
