#include "games/sector/heretic/player/cheats.hpp"

#include <utility>

#include "games/sector/heretic/heretic_rules.hpp"
#include "games/sector/heretic/monsters/bosses.hpp"
#include "games/sector/heretic/player/possessions.hpp"
#include "games/sector/heretic/things/chickens.hpp"

namespace mesquite::games::sector::heretic {
namespace {

// Each returns what to tell the player.
std::string_view toggle(bool& setting, std::string_view on, std::string_view off) {
  setting = !setting;
  return setting ? on : off;
}

std::string_view arm(const Level& level, Player& player) {
  player.armour = 200;
  player.armour_class = 2;
  enlarge_bag(player);
  player.ammo = player.max_ammo;
  for (WeaponId weapon(0); weapon != Weapon::Beak; ++weapon.index) player.owns[weapon] = is_in_game(level, weapon);
  return "TXT_CHEATWEAPONS";
}

std::string_view disarm(const Level& level, Player& player) {
  if (is_chicken(level, player)) return {};
  player.owns = {};
  player.owns[Weapon::Staff] = true;
  player.pending_weapon = Weapon::Staff;
  return "TXT_CHEATIDKFA";
}

std::string_view stock(Level& level, const Player& player, int argument) {
  bool any = false;
  for (int number = 1; number < artifact_count; ++number) {
    const auto artifact = static_cast<Artifact>(number);
    if (is_shareware(level) && (artifact == Artifact::MysticUrn || artifact == Artifact::ChaosDevice)) continue;
    const int count = argument == 0 ? most_of_an_artifact : argument / 16 == number ? argument % 16 : 0;
    for (int given = 0; given < count; ++given) give_artifact(level, player, artifact);
    any |= count != 0;
  }
  return any ? "TXT_CHEATARTIFACTS3" : "TXT_CHEATARTIFACTSFAIL";
}

std::string_view toggle_tome(Level& level, Player& player) {
  if (std::exchange(player.powers[Power::Tome], 0) != 0) return "TXT_CHEATPOWEROFF";
  invoke(level, player, Artifact::Tome);
  return "TXT_CHEATPOWERON";
}

std::string_view toggle_chicken(Level& level, Player& player) {
  if (is_chicken(level, player)) return unmorph_player(level, player) ? "TXT_CHEATCHICKENOFF" : "";
  return morph_player(level, player) ? "TXT_CHEATCHICKENON" : "";
}

std::string_view perform(Level& level, Player& player, Cheat cheat, int argument) {
  switch (cheat) {
    case Cheat::God: return toggle(player.god_mode, "TXT_CHEATGODON", "TXT_CHEATGODOFF");
    case Cheat::NoClip: return toggle(player.no_clip, "TXT_CHEATNOCLIPON", "TXT_CHEATNOCLIPOFF");
    case Cheat::Arsenal: return arm(level, player);
    case Cheat::Disarm: return disarm(level, player);
    case Cheat::Tome: return toggle_tome(level, player);
    case Cheat::Artifacts: return stock(level, player, argument);
    case Cheat::Chicken: return toggle_chicken(level, player);
    case Cheat::Health: give_health(level, player, full_health); return "TXT_CHEATHEALTH";
    case Cheat::Keys: player.keys.values.fill(true); return "TXT_CHEATKEYS";
    case Cheat::Massacre: massacre(level); return "TXT_CHEATMASSACRE";
    case Cheat::Die:
      level.rules->damage(level, level.body_of(player), {.culprit = &level.body_of(player)}, 10000);
      return "TXT_CHEATIDDQD";
    default: return {};
  }
}

}  // namespace

void apply_cheat(Level& level, Player& player, Cheat cheat, int argument) {
  if (player.life != Player::Life::Alive || level.exit != Level::Exit::None) return;
  if (const std::string_view message = perform(level, player, cheat, argument); !message.empty())
    level.tell(player, message);
}

}  // namespace mesquite::games::sector::heretic
