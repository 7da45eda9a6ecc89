#include "games/sector/doom/player/cheats.hpp"

#include <utility>

#include "games/sector/doom/doom_rules.hpp"
#include "games/sector/doom/player/inventory.hpp"

namespace mesquite::games::sector::doom {
namespace {

void give_arsenal(Player& player, int armour, int armour_class) {
  player.armour = armour;
  player.armour_class = armour_class;
  player.owns.values.fill(true);
  player.ammo = player.max_ammo;
}

void toggle_power(Level& level, Player& player, Power power) {
  if (player.powers[power] == 0) {
    give_power(level, player, power);
  } else {
    // With one tic left, the others end as they normally would.
    player.powers[power] = power == Power::Berserk || power == Power::ComputerMap ? 0 : 1;
  }
}

}  // namespace

void apply_cheat(Level& level, Player& player, Cheat cheat, int argument) {
  const Tuning& tuning = doom_rules(level).tuning;
  if (player.life != Player::Life::Alive) return;
  switch (cheat) {
    case Cheat::God:
      player.god_mode = !player.god_mode;
      if (player.god_mode) set_health(level, player, tuning.god_mode_health);
      level.tell(player, player.god_mode ? "STSTR_DQDON" : "STSTR_DQDOFF");
      break;
    case Cheat::Arsenal:
      give_arsenal(player, tuning.idfa_armour, tuning.idfa_armour_class);
      level.tell(player, "STSTR_FAADDED");
      break;
    case Cheat::ArsenalAndKeys:
      give_arsenal(player, tuning.idkfa_armour, tuning.idkfa_armour_class);
      player.keys.values.fill(true);
      level.tell(player, "STSTR_KFAADDED");
      break;
    case Cheat::NoClip:
      player.no_clip = !player.no_clip;
      level.tell(player, player.no_clip ? "STSTR_NCON" : "STSTR_NCOFF");
      break;
    case Cheat::Power:
      if (std::cmp_greater_equal(argument, power_count)) break;
      toggle_power(level, player, static_cast<Power>(argument));
      level.tell(player, "STSTR_BEHOLDX");
      break;
    case Cheat::Chainsaw:
      player.owns[Weapon::Chainsaw] = true;
      level.tell(player, "STSTR_CHOPPERS");
      break;
    default: break;
  }
}

}  // namespace mesquite::games::sector::doom
