// What each item gives, says and sounds like, and whether it stays or comes back.
#include <algorithm>
#include <string_view>

#include "games/sector/hexen/hexen_rules.hpp"
#include "games/sector/hexen/player/gifts.hpp"
#include "games/sector/hexen/tables/actions.hpp"
#include "games/sector/hexen/things/offshoots.hpp"
#include "games/sector/hexen/things/things.hpp"

namespace mesquite::games::sector::hexen {
namespace {

constexpr int flash_tics = 6;

struct ArtifactRow {
  Thing type;
  std::string_view name;
};

// In the order of Artifact, from 1.
constexpr ArtifactRow artifacts[] = {
    {Thing::IconOfTheDefender, "ICON OF THE DEFENDER"},
    {Thing::QuartzFlask, "QUARTZ FLASK"},
    {Thing::MysticUrn, "MYSTIC URN"},
    {Thing::MysticAmbitIncant, "MYSTIC AMBIT INCANT"},
    {Thing::DarkServant, "DARK SERVANT"},
    {Thing::Torch, "TORCH"},
    {Thing::Porkalator, "PORKALATOR"},
    {Thing::WingsOfWrath, "WINGS OF WRATH"},
    {Thing::DiscOfRepulsion, "DISC OF REPULSION"},
    {Thing::Flechette, "FLECHETTE"},
    {Thing::BanishmentDevice, "BANISHMENT DEVICE"},
    {Thing::BootsOfSpeed, "BOOTS OF SPEED"},
    {Thing::KraterOfMight, "KRATER OF MIGHT"},
    {Thing::DragonskinBracers, "DRAGONSKIN BRACERS"},
    {Thing::ChaosDevice, "CHAOS DEVICE"},
    {Thing::YoricksSkull, "YORICK'S SKULL"},
    {Thing::HeartOfDsparil, "HEART OF D'SPARIL"},
    {Thing::RubyPlanet, "RUBY PLANET"},
    {Thing::EmeraldPlanet1, "EMERALD PLANET"},
    {Thing::EmeraldPlanet2, "EMERALD PLANET"},
    {Thing::SapphirePlanet1, "SAPPHIRE PLANET"},
    {Thing::SapphirePlanet2, "SAPPHIRE PLANET"},
    {Thing::DaemonCodex, "DAEMON CODEX"},
    {Thing::LiberOscura, "LIBER OSCURA"},
    {Thing::FlameMask, "FLAME MASK"},
    {Thing::GlaiveSeal, "GLAIVE SEAL"},
    {Thing::HolyRelic, "HOLY RELIC"},
    {Thing::SigilOfTheMagus, "SIGIL OF THE MAGUS"},
    {Thing::ClockGear1, "CLOCK GEAR"},
    {Thing::ClockGear2, "CLOCK GEAR"},
    {Thing::ClockGear3, "CLOCK GEAR"},
    {Thing::ClockGear4, "CLOCK GEAR"},
};
static_assert(std::size(artifacts) + 1 == static_cast<std::size_t>(Artifact::Count));

struct WeaponRow {
  Thing type;
  Class owner;
  Weapon weapon;
  std::string_view name;
};

constexpr WeaponRow weapons[] = {
    {Thing::Axe, Class::Fighter, Weapon::Second, "TIMON'S AXE"},
    {Thing::Hammer, Class::Fighter, Weapon::Third, "HAMMER OF RETRIBUTION"},
    {Thing::SerpentStaff, Class::Cleric, Weapon::Second, "SERPENT STAFF"},
    {Thing::Firestorm, Class::Cleric, Weapon::Third, "FIRESTORM"},
    {Thing::FrostShards, Class::Mage, Weapon::Second, "FROST SHARDS"},
    {Thing::ArcOfDeath, Class::Mage, Weapon::Third, "ARC OF DEATH"},
};

constexpr std::string_view fourth_weapons[] = {"QUIETUS", "WRAITHVERGE", "BLOODSCOURGE"};
constexpr std::string_view armour_names[] = {"MESH ARMOR", "FALCON SHIELD", "PLATINUM HELMET", "AMULET OF WARDING"};

int place_after(Thing first, const Actor& pickup) { return pickup.type.index - static_cast<int>(first); }

bool comes_back(const Level& level, const Actor& pickup) {
  return level.mode.is_deathmatch() && !pickup.has(Trait::DroppedItem);
}

void fire_special(Level& level, Actor& pickup, Actor* activator) {
  run_own_special(level, pickup, activator);
  pickup.special = 0;
}

// Its special runs, and it goes unless it `stays` for other players.
void take(Level& level, Player& player, Actor& pickup, std::string_view message, Sound sound, bool stays = false) {
  level.say(player, message);
  level.play_for(player, sound);
  player.pickup_flash += flash_tics;
  fire_special(level, pickup, &level.body_of(player));
  if (stays) return;
  if (!comes_back(level, pickup)) {
    remove(level, pickup);
    return;
  }
  pickup.flags.clear(ActorFlag::Pickup);
  pickup.game_flags.set(Trait::Hidden);
  set_state(level, pickup, State::HiddenPickup1);
}

State fading_state(const Level& level, const Actor& pickup) {
  if (!comes_back(level, pickup)) return State::TakenArtifact1;
  if (pickup.type == Thing::IconOfTheDefender) return State::DormantArtifact3_1;
  return is_any(pickup, Thing::DarkServant, Thing::WingsOfWrath) ? State::DormantArtifact2_1
                                                                 : State::DormantArtifact1_1;
}

void take_artifact(Level& level, Player& player, Actor& pickup, const ArtifactRow& row) {
  const auto artifact = static_cast<Artifact>(&row - artifacts + 1);
  if (!give_artifact(level, player, artifact)) return;
  fire_special(level, pickup, nullptr);
  player.pickup_flash += flash_tics;
  level.say(player, row.name);
  if (artifact < Artifact::FirstPuzzleItem) {
    pickup.flags.clear(ActorFlag::Pickup);
    set_state(level, pickup, fading_state(level, pickup));
    level.play_from(pickup, Sound::PickupArtifact);
    return;
  }
  level.play_everywhere(Sound::PickupItem);
  if (!is_cooperative(level)) remove(level, pickup);
}

// Another class's gives only its mana, and in a team is left alone.
void take_weapon(Level& level, Player& player, Actor& pickup, const WeaponRow& row) {
  const bool shared = is_cooperative(level);
  const bool is_new = hero_of(level, player).form == row.owner && !player.owns[row.weapon];
  if (shared && !is_new) return;
  const bool took_mana = give_mana(level, player, row.weapon == Weapon::Second ? Mana::Blue : Mana::Green, 25);
  if (is_new) {
    player.owns[row.weapon] = true;
    if (shared || WeaponId(row.weapon) > player.ready_weapon) player.pending_weapon = row.weapon;
  }
  if (is_new || took_mana) take(level, player, pickup, row.name, Sound::PickupWeapon, shared);
}

// In a team, each piece brings those after it too.
void take_piece(Level& level, Player& player, Actor& pickup) {
  const int place = place_after(Thing::QuietusPiece1, pickup);
  const int bit = 1 << place % 3;
  Hero& hero = hero_of(level, player);
  const bool shared = is_cooperative(level);
  const bool is_new = hero.form == static_cast<Class>(place / 3) && (hero.pieces & bit) == 0;
  if ((shared && !is_new) || (!give_both_manas(level, player, 20) && !is_new)) return;
  if (is_new) hero.pieces |= shared ? all_pieces & -bit : bit;
  const std::string name(fourth_weapons[place / 3]);
  if (!is_new || hero.pieces != all_pieces) {
    take(level, player, pickup, "SEGMENT OF " + name, Sound::PickupWeapon, shared);
    return;
  }
  player.owns[Weapon::Fourth] = true;
  player.pending_weapon = Weapon::Fourth;
  take(level, player, pickup, name + " ASSEMBLED", Sound::None, shared);
  level.play_everywhere(Sound::WeaponBuild);
}

void take_key(Level& level, Player& player, Actor& pickup) {
  const KeyId key(place_after(Thing::SteelKey, pickup));
  if (std::exchange(player.keys[key], true)) return;
  player.pickup_flash += flash_tics;
  take(level, player, pickup, key_name(key), Sound::PickupKey, level.mode.networked);
}

// Its name, or nothing if the player has no room for it.
std::string_view consume(Level& level, Player& player, const Actor& pickup) {
  if (is_between(pickup, Thing::MeshArmour, Thing::AmuletOfWarding)) {
    const int piece = place_after(Thing::MeshArmour, pickup);
    return give_armour_piece(hero_of(level, player), piece) ? armour_names[piece] : "";
  }
  switch (static_cast<Thing>(pickup.type.index)) {
    case Thing::CrystalVial: return give_health(level, player, 10) ? "CRYSTAL VIAL" : "";
    case Thing::BlueMana: return give_mana(level, player, Mana::Blue, 15) ? "BLUE MANA" : "";
    case Thing::GreenMana: return give_mana(level, player, Mana::Green, 15) ? "GREEN MANA" : "";
    case Thing::CombinedMana: return give_both_manas(level, player, 20) ? "COMBINED MANA" : "";
    default: return "";
  }
}

}  // namespace

std::string_view key_name(KeyId key) {
  constexpr std::array<std::string_view, max_keys> names{"STEEL KEY",   "CAVE KEY",    "AXE KEY",    "FIRE KEY",
                                                         "EMERALD KEY", "DUNGEON KEY", "SILVER KEY", "RUSTED KEY",
                                                         "HORN KEY",    "SWAMP KEY",   "CASTLE KEY"};
  return names[key.index];
}

void HexenRules::touch_pickup(Level& level, Actor& toucher, Actor& pickup) const {
  const Fixed above = pickup.z - toucher.z;
  if (above > toucher.height || above < -32_fx || toucher.health <= 0 || !toucher.player) return;
  Player& player = level.players[toucher.player];
  rouse(level, pickup);
  const auto type = static_cast<Thing>(pickup.type.index);
  if (const auto* artifact = std::ranges::find(artifacts, type, &ArtifactRow::type); artifact != std::end(artifacts)) {
    take_artifact(level, player, pickup, *artifact);
  } else if (const auto* weapon = std::ranges::find(weapons, type, &WeaponRow::type); weapon != std::end(weapons)) {
    take_weapon(level, player, pickup, *weapon);
  } else if (is_between(pickup, Thing::QuietusPiece1, Thing::BloodscourgePiece3)) {
    take_piece(level, player, pickup);
  } else if (is_between(pickup, Thing::SteelKey, Thing::CastleKey)) {
    take_key(level, player, pickup);
  } else if (const std::string_view name = consume(level, player, pickup); !name.empty()) {
    take(level, player, pickup, name, Sound::PickupItem);
  }
}

void pickup_reappear(Level& level, Actor& pickup) {
  pickup.game_flags.clear(Trait::Hidden);
  level.play_from(pickup, Sound::Respawn);
}

void pickup_return(Level& level, Actor& pickup) {
  pickup.flags.set(ActorFlag::Pickup);
  set_state(level, pickup, level.info(pickup).spawn_state);
}

void artifact_return(Level& level, Actor& pickup) {
  pickup_return(level, pickup);
  level.play_from(pickup, Sound::Respawn);
}

}  // namespace mesquite::games::sector::hexen
