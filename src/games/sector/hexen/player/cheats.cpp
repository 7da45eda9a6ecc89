#include "games/sector/hexen/player/cheats.hpp"

#include <fmt/format.h>

#include "games/sector/hexen/player/classes.hpp"
#include "games/sector/hexen/player/gifts.hpp"
#include "games/sector/hexen/player/weapon_handling.hpp"
#include "games/sector/hexen/things/damage.hpp"
#include "games/sector/hexen/things/morphing.hpp"
#include "games/sector/hexen/things/offshoots.hpp"

namespace mesquite::games::sector::hexen {
namespace {

void give_artifacts(Level& level, Player& player, Artifact first, Artifact end, int count) {
  for (int artifact = static_cast<int>(first); artifact < static_cast<int>(end); ++artifact) {
    for (int given = 0; given < count; ++given) give_artifact(level, player, static_cast<Artifact>(artifact));
  }
}

void arm(Level& level, Player& player, bool fully) {
  for (const Weapon weapon : {Weapon::Second, Weapon::Third, Weapon::Fourth}) player.owns[weapon] = fully;
  player.ammo[Mana::Blue] = player.ammo[Mana::Green] = fully ? max_mana : 0;
  if (fully) {
    hero_of(level, player).armour = class_info(level, player).armour_values;
  } else {
    player.pending_weapon = Weapon::First;
  }
}

int massacre(Level& level) {
  int killed = 0;
  first_actor(level, [&](Actor& monster) {
    if (!monster.has(ActorFlag::CountsAsKill) || monster.health <= 0) return false;
    monster.game_flags.clear({Trait::Unshootable, Trait::Invulnerable});
    monster.flags.set(ActorFlag::Shootable);
    hurt(level, monster, {}, certain_death);
    ++killed;
    return false;
  });
  return killed;
}

// The body stays as it was until the next map.
std::string change_class(Level& level, Player& player, int number) {
  if (is_pig(level, player)) return {};
  if (number < 0 || number >= static_cast<int>(Class::Pig)) return "INVALID PLAYER CLASS";
  Hero& hero = hero_of(level, player);
  hero.form = hero.chosen_class = static_cast<Class>(number);
  hero.armour = {};
  take_out_plain(level, player, Weapon::First);
  return {};
}

// What to tell the player.
std::string carry_out(Level& level, Player& player, Cheat cheat, int argument) {
  Actor& body = level.body_of(player);
  switch (cheat) {
    case Cheat::God: player.god_mode = !player.god_mode; return player.god_mode ? "GOD MODE ON" : "GOD MODE OFF";
    case Cheat::NoClip: player.no_clip = !player.no_clip; return player.no_clip ? "NO CLIPPING ON" : "NO CLIPPING OFF";
    case Cheat::Weapons: arm(level, player, true); return "ALL WEAPONS";
    case Cheat::Health: player.health = body.health = most_health(level, player); return "FULL HEALTH";
    case Cheat::Keys: player.keys.values.fill(true); return "ALL KEYS";
    case Cheat::Artifacts:
      give_artifacts(level, player, Artifact::IconOfTheDefender, Artifact::FirstPuzzleItem, most_of_an_artifact);
      return "ALL ARTIFACTS";
    case Cheat::PuzzleItems:
      give_artifacts(level, player, Artifact::FirstPuzzleItem, Artifact::Count, 1);
      return "ALL ARTIFACTS";
    case Cheat::Pig:
      if (is_pig(level, player)) {
        restore_from_pig(level, player);
      } else {
        turn_into_pig(level, body);
      }
      return "SQUEAL!!";
    case Cheat::Massacre: return fmt::format("{} MONSTERS KILLED", massacre(level));
    case Cheat::ChangeClass: return change_class(level, player, argument);
    case Cheat::Disarm:
      if (is_pig(level, player)) return {};
      arm(level, player, false);
      return "CHEATER - YOU DON'T DESERVE WEAPONS";
    case Cheat::Smite: hurt(level, body, {.culprit = &body}, certain_death); return "THAT'S THREE!  TIME TO DIE.";
    default: return {};
  }
}

}  // namespace

void apply_cheat(Level& level, Player& player, Cheat cheat, int argument) {
  if (player.health <= 0) return;
  if (const std::string message = carry_out(level, player, cheat, argument); !message.empty())
    level.say(player, message);
}

}  // namespace mesquite::games::sector::hexen
