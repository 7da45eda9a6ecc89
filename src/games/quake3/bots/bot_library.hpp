// Everything that the game module's bots ask of the engine: finding their way, deciding and talking.
#pragma once

#include <cstdint>
#include <memory>

#include "vm/qvm/module.hpp"

namespace mesquite::games::quake3::bots {

class BotWorld;

class BotLibrary {
 public:
  explicit BotLibrary(std::uint64_t seed);
  ~BotLibrary();

  // For the game's calls from 200 up, but for 209, 210 and 211, which concern the server alone. It may be entered
  // again from BotWorld::obey. Throws GameFault, for an unknown number too.
  vm::qvm::Word answer(const vm::qvm::Call& call, BotWorld& world);

 private:
  class Parts;

  std::unique_ptr<Parts> parts_;
};

}  // namespace mesquite::games::quake3::bots
