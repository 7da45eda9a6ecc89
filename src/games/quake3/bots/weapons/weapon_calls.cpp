#include "games/quake3/bots/weapons/weapon_calls.hpp"

namespace mesquite::games::quake3::bots {
namespace {

enum WeaponCall : int { Choose = 558, Describe, LoadWeights, Add, Remove, Reset };

}  // namespace

bool WeaponCalls::set_up(const CallContext& context) {
  return context.read(context.variables.text("weaponconfig", "weapons.c"),
                      [&](script::Reader& reader) { kinds_ = read_weapon_kinds(reader); });
}

vm::qvm::Word WeaponCalls::answer(const vm::qvm::Call& call, const CallContext& context) {
  switch (call.number) {
    case Choose: return choose(call);
    case Describe: describe(call); break;
    case LoadWeights: return load_weights(call, context);
    case Add: return fighters_.add({});
    case Remove: fighters_.remove(call.integer(0)); break;
    default: break;  // A fighter remembers nothing that could be reset.
  }
  return 0;
}

std::int32_t WeaponCalls::load_weights(const vm::qvm::Call& call, const CallContext& context) {
  if (!fighters_.has(call.integer(0))) return outcome::no_weapon_weights;
  Fighter& fighter = fighters_[call.integer(0)];
  fighter = {context.read_once(files_, call.text(1), {}, Weights::read)};
  if (!fighter.weights) return outcome::no_weapon_weights;
  for (const WeaponKind& kind : kinds_) {
    const auto weight = fighter.weights->find(text_of(kind.name));
    if (kind.exists != 0 && weight) fighter.likings.push_back({kind.number, *weight});
  }
  return outcome::done;
}

int WeaponCalls::choose(const vm::qvm::Call& call) {
  const Fighter& fighter = fighters_[call.integer(0)];
  if (!fighter.weights) return 0;
  const Inventory inventory{call.bytes(1, static_cast<vm::qvm::Word>(fighter.weights->inventory_size()))};
  int best = 0;
  float best_worth = 0;
  for (const Liking& liking : fighter.likings) {
    const float worth = fighter.weights->usual(liking.weight, inventory);
    if (worth <= best_worth) continue;
    best = liking.weapon;
    best_worth = worth;
  }
  return best;
}

// A mod's weapon that the file does not know is all zeros.
void WeaponCalls::describe(const vm::qvm::Call& call) const {
  const std::int32_t number = call.integer(1);
  if (number >= 0 && number < std::ssize(kinds_)) {
    call.write(2, kinds_[number]);
  } else {
    call.write(2, WeaponKind{});
  }
}

}  // namespace mesquite::games::quake3::bots
