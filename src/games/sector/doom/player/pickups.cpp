// What each pickup gives. It is known by its sprite, which is how patches make new ones.
#include <utility>
#include <variant>

#include "games/sector/doom/doom_rules.hpp"
#include "games/sector/doom/player/inventory.hpp"
#include "games/sector/lifecycle.hpp"

namespace mesquite::games::sector::doom {
namespace {

constexpr int flash_tics = 6;

struct Taking {
  Level& level;
  Player& player;
  const Tuning& tuning;
  bool dropped;
  std::string_view message;
};

// Each `take` says whether the pickup is used up.
struct Healing {
  int amount;
};
bool take(const Taking& taking, Healing gift) { return give_health(taking.level, taking.player, gift.amount); }

struct Armour {
  int Tuning::* armour_class;
};
bool take(const Taking& taking, Armour gift) { return give_armour(taking.player, taking.tuning.*gift.armour_class); }

struct Rounds {
  Ammo ammo;
  int clips;
};
bool take(const Taking& taking, Rounds gift) {
  const bool half_spent = taking.dropped && gift.ammo == Ammo::Bullets && gift.clips == 1;
  return give_ammo(taking.level, taking.player, gift.ammo, half_spent ? 1 : 2 * gift.clips);
}

bool take(const Taking& taking, Weapon weapon) {
  const auto& [level, player, tuning, was_dropped, message] = taking;
  const bool dropped =
      was_dropped && (weapon == Weapon::Shotgun || weapon == Weapon::SuperShotgun || weapon == Weapon::Chaingun);
  const bool stays_for_others =
      level.mode.networked && level.mode.contest != Contest::DeathmatchWithRespawningItems && !dropped;
  if (!stays_for_others) return give_weapon(level, player, weapon, dropped ? 2 : 4);
  if (!player.owns[weapon]) {
    give_weapon(level, player, weapon, level.mode.is_deathmatch() ? 10 : 4);
    player.pickup_flash += flash_tics;
    level.play_for(player, Sound::Wpnup);
  }
  return false;
}

bool take(const Taking& taking, Key key) {
  if (!std::exchange(taking.player.keys[key], true)) {
    taking.player.pickup_flash = flash_tics;
    taking.level.tell(taking.player, taking.message);
  }
  return !taking.level.mode.networked;
}

bool take(const Taking& taking, Power power) {
  if (power == Power::Berserk && taking.player.ready_weapon != Weapon::Fist)
    taking.player.pending_weapon = Weapon::Fist;
  return give_power(taking.level, taking.player, power);
}

using OneOfAKind = bool (*)(const Taking&);
bool take(const Taking& taking, OneOfAKind gift) { return gift(taking); }

bool boost_health(const Taking& taking, int amount, int most) {
  set_health(taking.level, taking.player, std::min(wrapping_add(taking.player.health, amount), most));
  return true;
}

bool health_bonus(const Taking& taking) { return boost_health(taking, 1, taking.tuning.max_health); }
bool soulsphere(const Taking& taking) {
  return boost_health(taking, taking.tuning.soulsphere_health, taking.tuning.max_soulsphere);
}

bool armour_bonus(const Taking& taking) {
  taking.player.armour = std::min(wrapping_add(taking.player.armour, 1), taking.tuning.max_armour);
  if (taking.player.armour_class == 0) taking.player.armour_class = 1;
  return true;
}

bool megasphere(const Taking& taking) {
  if (!is_doom2(taking.level)) return false;
  set_health(taking.level, taking.player, taking.tuning.megasphere_health);
  give_armour(taking.player, 2);
  return true;
}

bool backpack(const Taking& taking) {
  give_backpack(taking.level, taking.player);
  return true;
}

struct Pickup {
  SpriteId sprite;
  std::string_view message;
  std::variant<Healing, Armour, Rounds, Weapon, Key, Power, OneOfAKind> gift;
  Sound sound = Sound::Itemup;
};

constexpr Pickup pickups[] = {
    {Sprite::Stim, "GOTSTIM", Healing{10}},
    {Sprite::Medi, "GOTMEDIKIT", Healing{25}},
    {Sprite::Bon1, "GOTHTHBONUS", health_bonus},
    {Sprite::Soul, "GOTSUPER", soulsphere, Sound::Getpow},
    {Sprite::Mega, "GOTMSPHERE", megasphere, Sound::Getpow},
    {Sprite::Arm1, "GOTARMOR", Armour{&Tuning::green_armour_class}},
    {Sprite::Arm2, "GOTMEGA", Armour{&Tuning::blue_armour_class}},
    {Sprite::Bon2, "GOTARMBONUS", armour_bonus},

    {Sprite::Clip, "GOTCLIP", Rounds{Ammo::Bullets, 1}},
    {Sprite::Ammo, "GOTCLIPBOX", Rounds{Ammo::Bullets, 5}},
    {Sprite::Shel, "GOTSHELLS", Rounds{Ammo::Shells, 1}},
    {Sprite::Sbox, "GOTSHELLBOX", Rounds{Ammo::Shells, 5}},
    {Sprite::Rock, "GOTROCKET", Rounds{Ammo::Rockets, 1}},
    {Sprite::Brok, "GOTROCKBOX", Rounds{Ammo::Rockets, 5}},
    {Sprite::Cell, "GOTCELL", Rounds{Ammo::Cells, 1}},
    {Sprite::Celp, "GOTCELLBOX", Rounds{Ammo::Cells, 5}},
    {Sprite::Bpak, "GOTBACKPACK", backpack},

    {Sprite::Csaw, "GOTCHAINSAW", Weapon::Chainsaw, Sound::Wpnup},
    {Sprite::Shot, "GOTSHOTGUN", Weapon::Shotgun, Sound::Wpnup},
    {Sprite::Sgn2, "GOTSHOTGUN2", Weapon::SuperShotgun, Sound::Wpnup},
    {Sprite::Mgun, "GOTCHAINGUN", Weapon::Chaingun, Sound::Wpnup},
    {Sprite::Laun, "GOTLAUNCHER", Weapon::RocketLauncher, Sound::Wpnup},
    {Sprite::Plas, "GOTPLASMA", Weapon::PlasmaRifle, Sound::Wpnup},
    {Sprite::Bfug, "GOTBFG9000", Weapon::Bfg, Sound::Wpnup},

    {Sprite::Bkey, "GOTBLUECARD", Key::BlueCard},
    {Sprite::Ykey, "GOTYELWCARD", Key::YellowCard},
    {Sprite::Rkey, "GOTREDCARD", Key::RedCard},
    {Sprite::Bsku, "GOTBLUESKUL", Key::BlueSkull},
    {Sprite::Ysku, "GOTYELWSKUL", Key::YellowSkull},
    {Sprite::Rsku, "GOTREDSKULL", Key::RedSkull},

    {Sprite::Pinv, "GOTINVUL", Power::Invulnerability, Sound::Getpow},
    {Sprite::Pstr, "GOTBERSERK", Power::Berserk, Sound::Getpow},
    {Sprite::Pins, "GOTINVIS", Power::Invisibility, Sound::Getpow},
    {Sprite::Suit, "GOTSUIT", Power::RadiationSuit, Sound::Getpow},
    {Sprite::Pmap, "GOTMAP", Power::ComputerMap, Sound::Getpow},
    {Sprite::Pvis, "GOTVISOR", Power::LightGoggles, Sound::Getpow},
};

}  // namespace

void DoomRules::touch_pickup(Level& level, Actor& toucher, Actor& pickup) const {
  Player* player = level.player_of(toucher);
  const Fixed above = pickup.z - toucher.z;
  if (player == nullptr || toucher.health <= 0 || above > toucher.height || above < -8_fx) return;
  const auto* const kind = std::ranges::find(pickups, level.definitions->states[pickup.state].sprite, &Pickup::sprite);
  if (kind == std::end(pickups)) return;

  const Taking taking{level, *player, tuning, pickup.has(ActorFlag::Dropped), kind->message};
  if (!std::visit([&taking](auto gift) { return take(taking, gift); }, kind->gift)) return;
  if (!std::holds_alternative<Key>(kind->gift)) level.tell(*player, kind->message);
  if (pickup.has(ActorFlag::CountsAsItem)) ++player->score.items;
  remove(level, pickup);
  player->pickup_flash += flash_tics;
  level.play_for(*player, kind->sound);
}

}  // namespace mesquite::games::sector::doom
