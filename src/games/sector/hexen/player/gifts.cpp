#include "games/sector/hexen/player/gifts.hpp"

#include <algorithm>

#include "games/sector/hexen/player/classes.hpp"
#include "games/sector/hexen/things/morphing.hpp"
#include "games/sector/raven/player_parts.hpp"
#include "games/sector/weapon_layers.hpp"

namespace mesquite::games::sector::hexen {

int most_health(const Level& level, const Player& player) { return is_pig(level, player) ? pig_health : full_health; }

bool give_health(Level& level, Player& player, int amount) {
  const int most = most_health(level, player);
  if (player.health >= most) return false;
  level.body_of(player).health = player.health = std::min(player.health + amount, most);
  return true;
}

bool give_mana(Level& level, Player& player, Mana kind, int amount) {
  int& mana = player.ammo[kind];
  if (mana == max_mana) return false;
  if (level.mode.skill == Skill::Baby || level.mode.skill == Skill::Nightmare) amount += amount / 2;
  const bool lights_axe = mana <= 0 && kind == Mana::Blue && player.ready_weapon == Weapon::Second &&
                          hero_of(level, player).form == Class::Fighter;
  mana = std::min(mana + amount, max_mana);
  if (lights_axe) set_state(level, player, player.weapon, State::AxeReadyG);
  return true;
}

bool give_both_manas(Level& level, Player& player, int amount) {
  const bool took_blue = give_mana(level, player, Mana::Blue, amount);
  return give_mana(level, player, Mana::Green, amount) || took_blue;
}

bool give_armour_piece(Hero& hero, int piece) {
  const Fixed worth = class_info(hero.form).armour_values[piece];
  if (hero.armour[piece] >= worth) return false;
  hero.armour[piece] = worth;
  return true;
}

bool strengthen_armour(Hero& hero, int piece) {
  if (total_armour(hero) >= class_info(hero.form).most_armour) return false;
  hero.armour[piece] += 5_fx;
  return true;
}

bool give_power(Level& level, Player& player, Power power) {
  constexpr std::array seconds{30, 120, 60, 45, 25};
  int& tics = player.powers[power];
  if (tics > 4 * tics_per_second && power != Power::Servant) return false;
  tics = seconds[static_cast<int>(power)] * tics_per_second;
  Actor& body = level.body_of(player);
  if (power == Power::Invulnerability) {
    body.game_flags.set(Trait::Invulnerable);
    if (hero_of(level, player).form == Class::Mage) body.game_flags.set(Trait::Reflects);
  } else if (power == Power::Flight) {
    raven::start_flying(body);
    if (body.z <= body.floor) raven::gear_of(level, player).fly_climb = 10;
  }
  return true;
}

// Together, puzzle items stay where they lie for the others, so each player may take only one.
bool give_artifact(Level& level, Player& player, Artifact artifact) {
  const int most = artifact >= Artifact::FirstPuzzleItem && is_cooperative(level) ? 1 : most_of_an_artifact;
  return raven::add_artifact(raven::gear_of(level, player), static_cast<int>(artifact), most,
                             static_cast<int>(Artifact::FirstPuzzleItem));
}

}  // namespace mesquite::games::sector::hexen
