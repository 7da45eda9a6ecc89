// One big room, in which the player faces east and things are put as a test needs them.
#pragma once

#include "castle.hpp"
#include "games/sector/hexen/player/gifts.hpp"
#include "games/sector/hexen/things/damage.hpp"
#include "games/sector/hexen/world/tids.hpp"
#include "games/sector/lifecycle.hpp"
#include "games/sector/raven/player_parts.hpp"

namespace mesquite::games::sector::hexen {

class HexenArena : public Castle {
 protected:
  static inline const game::Controls fire{.held = game::Button::Fire};

  HexenArena() {
    map_.add({.width = 1024, .depth = 1024, .ceiling = 256});
    map_.place({.x = 256, .y = 512, .type = PlayerOne});
  }

  // With the first weapon raised. It may be called again, for a new game.
  void enter(Class form = Class::Fighter, game::Setup setup = {}) {
    setup.options["class"] = std::to_string(static_cast<int>(form));
    if (content_) {
      session_.emplace(content_, setup);
    } else {
      start(map_, setup);
    }
    run(20);
  }

  // Facing the player.
  Actor& put(ThingTypeId type, int ahead = 200, int left = 0) {
    Actor& actor = spawn_on_floor(level(), type, body().position + Point{1_fx * ahead, 1_fx * left});
    actor.angle = 180_deg;
    return actor;
  }

  // It stands still, and lasts.
  Actor& put_dummy(int ahead, int left = 0) {
    Actor& dummy = put(Thing::Ettin, ahead, left);
    dummy.health = dummy_health;
    dummy.tics = forever;
    dummy.grudge = 1;
    dummy.flags.set(ActorFlag::NoBlood);
    return dummy;
  }

  void arm(Weapon weapon) {
    player().owns[weapon] = true;
    player().ammo[Mana::Blue] = player().ammo[Mana::Green] = max_mana;
    player().pending_weapon = weapon;
    run(40);
  }

  void use(Artifact artifact) {
    give_artifact(level(), player(), artifact);
    run(1, {.used_item = static_cast<int>(artifact)});
  }
  int carried(Artifact artifact) {
    return raven::count_of(raven::gear_of(level(), player()), static_cast<int>(artifact));
  }
  Hero& hero() { return hero_of(level(), player()); }

  // Whether it came true within that time.
  bool run_until(int tics, auto&& is_done, const game::Controls& controls = {}) {
    for (; tics > 0 && !is_done(); --tics) run(1, controls);
    return is_done();
  }
  bool appears(Thing type, int tics, const game::Controls& controls = {}) {
    return run_until(tics, [&] { return !all(type).empty(); }, controls);
  }

  static constexpr int dummy_health = 100'000;
  test::HexenMap map_;
};

}  // namespace mesquite::games::sector::hexen
