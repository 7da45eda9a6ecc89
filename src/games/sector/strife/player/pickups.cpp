#include "games/sector/strife/player/pickups.hpp"

#include <utility>

#include <fmt/core.h>

#include "games/sector/lifecycle.hpp"
#include "games/sector/strife/monsters/alarms.hpp"
#include "games/sector/strife/player/inventory.hpp"
#include "games/sector/strife/tables/actions.hpp"
#include "games/sector/strife/tables/texts.hpp"
#include "games/sector/strife/world/doorways.hpp"

namespace mesquite::games::sector::strife {
namespace {

constexpr IdArray<AmmoId, int, max_ammo_kinds> first_capacity{{250, 50, 25, 400, 100, 30, 16}};
constexpr IdArray<AmmoId, int, max_ammo_kinds> clip_size{{10, 4, 2, 20, 4, 6, 4}};
constexpr int pickup_flash_tics = 6;

struct AmmoItem {
  ThingTypeId type;
  Ammo ammo;
  int clips;
};

constexpr AmmoItem ammo_items[] = {
    {Thing::Clip, Ammo::Bullets, 1},
    {Thing::BulletBox, Ammo::Bullets, 5},
    {Thing::ElectricBolts, Ammo::ElectricBolts, 5},
    {Thing::PoisonBolts, Ammo::PoisonBolts, 5},
    {Thing::EnergyPod, Ammo::Cells, 1},
    {Thing::EnergyPack, Ammo::Cells, 5},
    {Thing::MiniMissiles, Ammo::Missiles, 1},
    {Thing::MissileCrate, Ammo::Missiles, 5},
    {Thing::GrenadeRounds, Ammo::Grenades, 1},
    {Thing::PhosphorusRounds, Ammo::Phosphorus, 1},
};

struct WeaponItem {
  ThingTypeId type;
  Weapon weapon;
  int clips_if_dropped = 1;
};

constexpr WeaponItem weapon_items[] = {
    {Thing::Crossbow, Weapon::Crossbow},
    {Thing::AssaultGun, Weapon::AssaultGun},
    {Thing::StandingAssaultGun, Weapon::AssaultGun},
    {Thing::MissileLauncher, Weapon::MissileLauncher, 2},
    {Thing::GrenadeLauncher, Weapon::GrenadeLauncher},
    {Thing::Flamethrower, Weapon::Flamethrower, 2},
    {Thing::Mauler, Weapon::Mauler, 2},
};

constexpr Stack purses[] = {
    {Thing::Coin, 1}, {Thing::Gold10, 10}, {Thing::Gold25, 25}, {Thing::Gold50, 50}, {Thing::Gold300, 300}};

// Null if the table has no row for that type.
template <class Row, std::size_t size>
const Row* row_for(const Row (&rows)[size], ThingTypeId type) {
  const Row* found = std::ranges::find(rows, type, &Row::type);
  return found != std::end(rows) ? found : nullptr;
}

// Someone reduced to fists takes up the weapon that it loads.
void take_up_reloaded(World& world, AmmoId ammo) {
  Player& player = world.player();
  for (const Weapon weapon : {Weapon::Crossbow, Weapon::AssaultGun, Weapon::MissileLauncher, Weapon::Mauler}) {
    if (player.ready_weapon == Weapon::Fist && player.owns[weapon] && world.definitions->weapons[weapon].ammo == ammo)
      player.pending_weapon = weapon;
  }
}

bool give_ammo(World& world, AmmoId ammo, int rounds) {
  Player& player = world.player();
  if (player.ammo[ammo] >= player.max_ammo[ammo]) return false;
  if (world.mode.skill == Skill::Baby || world.mode.skill == Skill::Nightmare) rounds *= 2;
  if (player.ammo[ammo] == 0) take_up_reloaded(world, ammo);
  player.ammo[ammo] = std::min(player.ammo[ammo] + rounds, player.max_ammo[ammo]);
  return true;
}

void give_satchel(World& world) {
  Player& player = world.player();
  player.has_backpack = true;
  for (AmmoId ammo(0); ammo.index < max_ammo_kinds; ++ammo.index) {
    player.max_ammo[ammo] = 2 * first_capacity[ammo];
    give_ammo(world, ammo, clip_size[ammo]);
  }
}

// It is worn at once only by someone who has none on.
bool give_armour(World& world, ThingTypeId type) {
  if (world.player().armour != 0) return stow(world, type);
  return put_on_armour(world.player(), type == Thing::MetalArmour ? 2 : 1);
}

void give_key(World& world, ThingTypeId key) {
  if (count_of(world.hero, key) == 0) world.player().pickup_flash = 2 * pickup_flash_tics;
  world.hero.keys |= key_bit(key);
}

// Taken: it is the player's. Needless: it stays, in silence. Full: it stays, and the player is told.
enum class Taking : std::uint8_t { Taken, Needless, Full };

Taking taken_if(bool wanted, Taking otherwise = Taking::Needless) { return wanted ? Taking::Taken : otherwise; }

// What is the same whether it is found or given.
Taking receive(World& world, ThingTypeId type) {
  if (const AmmoItem* item = row_for(ammo_items, type))
    return taken_if(give_ammo(world, item->ammo, item->clips * clip_size[item->ammo]));

  if (type == Thing::MetalArmour || type == Thing::LeatherArmour)
    return taken_if(give_armour(world, type), Taking::Full);
  if (type == Thing::Map) return taken_if(give_power(world, Power::Map));
  if (type == Thing::Communicator) return taken_if(give_power(world, Power::Communicator));
  if (type == Thing::Satchel) {
    give_satchel(world);
  } else if (const Stack* purse = row_for(purses, type)) {
    stow(world, Thing::Coin, purse->amount);
  } else if (is_key(type)) {
    give_key(world, type);
  } else {
    return taken_if(stow(world, type), Taking::Full);
  }
  return Taking::Taken;
}

Taking pick_up_sigil(World& world, ThingTypeId type) {
  if (give_weapon(world, Weapon::Sigil)) {
    world.player().pending_weapon = Weapon::Sigil;
    return Taking::Taken;
  }
  world.hero.sigil_grade = past(Thing::Sigil1, type);
  return Taking::Needless;
}

Taking pick_up(World& world, const Actor& pickup) {
  const bool dropped = pickup.has(ActorFlag::Dropped);
  if (pickup.type == Thing::Clip && dropped)
    return taken_if(give_ammo(world, Ammo::Bullets, clip_size[Ammo::Bullets] / 2));
  if (is_among(pickup.type, Thing::Sigil1, Thing::Sigil5)) return pick_up_sigil(world, pickup.type);
  const WeaponItem* item = row_for(weapon_items, pickup.type);
  if (item == nullptr) return receive(world, pickup.type);
  if (!give_weapon(world, item->weapon, dropped ? item->clips_if_dropped : 2)) return Taking::Needless;
  if (item->weapon == Weapon::Flamethrower) give_ammo(world, Ammo::Cells, 3 * clip_size[Ammo::Cells]);
  return Taking::Taken;
}

SoundId sound_of_gaining(ThingTypeId type) {
  if (row_for(weapon_items, type) != nullptr || is_among(type, Thing::Sigil1, Thing::Sigil5)) return Sound::Wpnup;
  return type == Thing::Map || type == Thing::Communicator ? Sound::Yeah : Sound::Itemup;
}

// The Front's medic does less for those who chose to be tested.
bool patch_up(World& world) {
  constexpr std::array percent_by_skill{100, 75, 50, 50, 100};
  const int goal = percent_by_skill[static_cast<int>(world.mode.skill)] * (100 + world.hero.stamina) / 100;
  return world.player().health < goal && heal(world, goal - world.player().health);
}

bool improve(int& ability) {
  if (ability >= most_training) return false;
  ability += 10;
  return true;
}

// The badges are what the medic and the trainer ask to see.
void reward(World& world) {
  stow(world, Thing::Toughness);
  stow(world, Thing::Accuracy);
  stow(world, Thing::Coin, 300 + 5 * world.hero.accuracy);
}

bool redeem(World& world, ThingTypeId type) {
  constexpr int town = 2;
  constexpr int new_base = 10;
  int& bullets = world.player().ammo[Ammo::Bullets];
  switch (static_cast<Thing>(type.index)) {
    case Thing::AmmoToken: return std::exchange(bullets, std::max(bullets, 50)) < 50;
    case Thing::HealthToken: return patch_up(world);
    case Thing::AccuracyToken: return improve(world.hero.accuracy);
    case Thing::StaminaToken:
      if (!improve(world.hero.stamina)) return false;
      heal(world, 200);
      break;
    case Thing::AlarmToken:
      raise_alarm(world);
      if (world.conversation) wake_oracle_spectre(world, world.actors[world.conversation->speaker]);
      break;
    case Thing::OpenDoorToken: work_doors(world, first_plot_door, door_open); break;
    case Thing::CloseDoorToken: work_doors(world, first_plot_door, door_close); break;
    case Thing::ThirdDoorToken: work_doors(world, third_plot_door, door_close); break;
    case Thing::PrisonPass:
      work_doors(world, second_plot_door, door_open);
      if (world.place.map == town) stow(world, type);
      break;
    case Thing::Toughness: reward(world); break;
    case Thing::SlideShow:
      world.slides_due = true;
      if (world.place.map == new_base) world.hero.finish(17);
      break;
    // A deal for these never falls through for want of room.
    case Thing::InfoToken:
    case Thing::Report:
    case Thing::MetalArmour:
    case Thing::LeatherArmour: receive(world, type); break;
    default: return receive(world, type) == Taking::Taken;
  }
  return true;
}

}  // namespace

bool give(World& world, ThingTypeId type) {
  const ThingInfo& info = world.definitions->things[type];
  if (info.game_flags.has(Trait::GivesQuest)) world.hero.finish(info.speed);
  if (is_quest(type)) {
    world.hero.finish(past(Thing::Quest1, type) + 1);
    if (const std::string_view news = label_of(type, ""); !news.empty()) world.announce(news);
  } else if (const WeaponItem* item = row_for(weapon_items, type)) {
    if (world.player().owns[item->weapon]) return false;
    give_weapon(world, item->weapon);
  } else if (!redeem(world, type)) {
    return false;
  }
  world.play_everywhere(sound_of_gaining(type));
  return true;
}

bool give_weapon(World& world, WeaponId weapon, int clips) {
  Player& player = world.player();
  const bool is_new = !std::exchange(player.owns[weapon], true);
  player.owns[Weapon::PoisonBow] = player.owns[Weapon::Crossbow];
  player.owns[Weapon::PhosphorusLauncher] = player.owns[Weapon::GrenadeLauncher];
  player.owns[Weapon::Torpedo] = player.owns[Weapon::Mauler];
  if (is_new && weapon > player.ready_weapon) player.pending_weapon = weapon;
  const AmmoId ammo = world.definitions->weapons[weapon].ammo;
  return (ammo && give_ammo(world, ammo, clips * clip_size[ammo])) || is_new;
}

void train(World& world) {
  give(world, Thing::StaminaToken);
  give(world, Thing::AccuracyToken);
}

void equip_newcomer(Player& player) {
  player = {.present = true, .life = Player::Life::Alive, .attack_held = true, .use_held = true, .health = 100};
  player.owns[Weapon::Fist] = true;
  player.max_ammo = first_capacity;
}

void StrifeRules::touch_pickup(Level& level, Actor& toucher, Actor& pickup) const {
  const Fixed rise = pickup.z - toucher.z;
  if (rise > toucher.height || rise < -8_fx || toucher.health <= 0) return;
  World& world = world_of(level);
  // Spectres pass for pickups so as to learn when they are touched.
  if (pickup.has(Trait::Spectral)) {
    damage(world, toucher, {}, 5);
    return;
  }
  const Taking taking = pick_up(world, pickup);
  if (taking == Taking::Full) world.announce("You cannot hold any more.");
  if (taking != Taking::Taken) return;
  if (pickup.has(Trait::GivesQuest)) world.hero.finish(world.info(pickup).speed);
  remove(world, pickup);
  world.announce(fmt::format("You picked up the {}.", label_of(pickup.type)));
  world.player().pickup_flash += pickup_flash_tics;
  world.play_everywhere(sound_of_gaining(pickup.type));
}

}  // namespace mesquite::games::sector::strife
