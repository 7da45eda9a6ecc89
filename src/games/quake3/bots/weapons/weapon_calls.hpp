// The system calls that describe weapons and choose one to fight with.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "games/quake3/bots/call_context.hpp"
#include "games/quake3/bots/handles.hpp"
#include "games/quake3/bots/weapons/weapon_kinds.hpp"
#include "games/quake3/bots/weights/weights.hpp"
#include "vm/qvm/module.hpp"

namespace mesquite::games::quake3::bots {

constexpr bool is_weapon_call(int number) { return number >= 558 && number <= 563; }

class WeaponCalls {
 public:
  bool set_up(const CallContext& context);
  vm::qvm::Word answer(const vm::qvm::Call& call, const CallContext& context);

 private:
  struct Liking {
    int weapon;
    Weights::Id weight;
  };
  struct Fighter {
    std::shared_ptr<const Weights> weights;
    std::vector<Liking> likings;
  };

  std::int32_t load_weights(const vm::qvm::Call& call, const CallContext& context);
  int choose(const vm::qvm::Call& call);
  void describe(const vm::qvm::Call& call) const;

  std::vector<WeaponKind> kinds_;
  FileCache<Weights> files_;
  Handles<Fighter> fighters_{"weapon state"};
};

}  // namespace mesquite::games::quake3::bots
