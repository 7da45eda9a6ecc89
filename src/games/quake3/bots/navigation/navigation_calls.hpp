// The game module's questions about areas, routes and entities: the system calls named BOTLIB_AAS_*.
#pragma once

#include "games/quake3/bots/bot_world.hpp"
#include "games/quake3/bots/navigation/navigation.hpp"
#include "vm/qvm/module.hpp"

namespace mesquite::games::quake3::bots {

constexpr bool is_navigation_call(int number) {
  return (number >= 300 && number <= 318) || (number >= 575 && number <= 577);
}

vm::qvm::Word answer_navigation_call(const vm::qvm::Call& call, Navigation& navigation, const BotWorld& world);

}  // namespace mesquite::games::quake3::bots
