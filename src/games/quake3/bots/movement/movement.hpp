// What each bot presses and where it is going: the system calls named BOTLIB_EA_*, and those about move states.
#pragma once

#include <memory>

#include "games/quake3/bots/bot_world.hpp"
#include "games/quake3/bots/navigation/navigation.hpp"
#include "games/quake3/bots/variables.hpp"
#include "vm/qvm/module.hpp"

namespace mesquite::games::quake3::bots {

constexpr bool is_movement_call(int number) {
  return (number >= 400 && number <= 423) || (number >= 548 && number <= 557) || number == 572 || number == 574;
}

class Movement {
 public:
  Movement();
  Movement(Movement&&) noexcept;
  Movement& operator=(Movement&&) noexcept;
  ~Movement();

  // If it has the world obey a command, that is the last thing that it does: the library may be gone afterwards.
  vm::qvm::Word answer(const vm::qvm::Call& call, Navigation& navigation, const Variables& variables, BotWorld& world);

 private:
  struct Bots;
  std::unique_ptr<Bots> bots_;
};

}  // namespace mesquite::games::quake3::bots
