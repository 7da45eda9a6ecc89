#include "games/wolf/player/pickups.hpp"

#include <algorithm>

namespace mesquite::games::wolf {
namespace {

struct Gift {
  Sound sound = Sound::None;
  int health = 0;
  int needed_below = 0;  // Of health or, if it gives none, of ammunition. Zero for always.
  int ammo = 0;
  int points = 0;
  Weapon weapon = Weapon::Knife;
  Flags<Key> keys;
};

constexpr Gift gift_of(ItemKind kind) {
  using enum ItemKind;
  switch (kind) {
    case Cross: return {.sound = Sound::GetCross, .points = 100};
    case Chalice: return {.sound = Sound::GetChalice, .points = 500};
    case Chest: return {.sound = Sound::GetChest, .points = 1000};
    case Crown: return {.sound = Sound::GetCrown, .points = 5000};
    case ExtraLife: return {.health = 99, .ammo = 25};
    case DogFood: return {.sound = Sound::GetFood, .health = 4, .needed_below = full_health};
    case Food: return {.sound = Sound::GetFood, .health = 10, .needed_below = full_health};
    case FirstAid: return {.sound = Sound::GetFirstAid, .health = 25, .needed_below = full_health};
    case Gibs: return {.sound = Sound::Slurp, .health = 1, .needed_below = 11};
    case GoldKey: return {.sound = Sound::GetKey, .keys = Key::Gold};
    case SilverKey: return {.sound = Sound::GetKey, .keys = Key::Silver};
    case Clip: return {.sound = Sound::GetAmmo, .needed_below = most_ammo, .ammo = 8};
    case UsedClip: return {.sound = Sound::GetAmmo, .needed_below = most_ammo, .ammo = 4};
    case AmmoBox: return {.sound = Sound::GetAmmoBox, .needed_below = most_ammo, .ammo = 25};
    case MachineGun: return {.sound = Sound::GetMachineGun, .ammo = 6, .weapon = Weapon::MachineGun};
    case Chaingun: return {.sound = Sound::GetChaingun, .ammo = 6, .weapon = Weapon::Chaingun};
    case Spear: return {.sound = Sound::GetSpear};
    default: return {};
  }
}

void give(Player& player, const Gift& gift) {
  Kit& kit = player.kit;
  if (gift.health > 0) player.face.mood = Face::Mood::Plain;
  if (gift.ammo > 0 && kit.ammo == 0 && player.attack_step == 0) kit.weapon = kit.chosen_weapon;
  if (gift.weapon > kit.best_weapon) kit.weapon = kit.best_weapon = kit.chosen_weapon = gift.weapon;
  kit.health = std::min(kit.health + gift.health, full_health);
  kit.ammo = std::min(kit.ammo + gift.ammo, most_ammo);
  kit.keys.set(gift.keys);
}

void add_life(Level& level) {
  std::int8_t& lives = level.player.career.lives;
  if (lives < most_lives) ++lives;
  level.play(Sound::ExtraLife);
}

}  // namespace

void pick_up(Level& level, Item& item) {
  constexpr int flash_ticks = 18;
  constexpr int fanfare_ticks = 150;
  Player& player = level.player;
  const Gift gift = gift_of(item.kind);
  if (gift.needed_below != 0 && (gift.health > 0 ? player.kit.health : player.kit.ammo) >= gift.needed_below) return;

  level.play(gift.sound);
  give(player, gift);
  award_points(level, gift.points);
  if (is_treasure(item.kind)) ++level.stats.treasures.found;
  if (item.kind == ItemKind::ExtraLife) add_life(level);
  if (item.kind == ItemKind::Spear) level.outcome = Outcome::TookSpear;
  if (item.kind == ItemKind::Chaingun) {
    player.face.mood = Face::Mood::Grinning;
    player.face.ticks = level.rules.is_demo ? 0 : -fanfare_ticks;
  }
  player.pickup_flash = flash_ticks;
  item.kind = ItemKind::Gone;
}

void award_points(Level& level, int points) {
  Career& career = level.player.career;
  career.score = std::min(career.score + points, most_score);
  for (; career.score >= career.next_life; career.next_life += points_per_life) add_life(level);
}

void apply_cheat(Level& level, Cheat cheat) {
  Player& player = level.player;
  if (cheat == Cheat::Invulnerability) player.career.is_invulnerable = !player.career.is_invulnerable;
  if (cheat == Cheat::Arsenal) {
    give(player,
         {.health = full_health, .ammo = most_ammo, .weapon = Weapon::Chaingun, .keys = {Key::Gold, Key::Silver}});
    level.stats.ticks = std::min(level.stats.ticks + 10 * 60 * ticks_per_second, most_ticks);
  }
  if (cheat != Cheat::None) player.career.score = 0;
}

}  // namespace mesquite::games::wolf
