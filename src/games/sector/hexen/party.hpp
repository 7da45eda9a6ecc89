// What Hexen keeps of its players and monsters, beyond what Raven's games share.
#pragma once

#include <array>
#include <cstdint>

#include "games/sector/hexen/tables/names.hpp"
#include "games/sector/raven/raven_level.hpp"

namespace mesquite::games::sector::hexen {

using raven::Trait;

// Hexen has other uses for two of Doom's flags.
inline constexpr ActorFlag faint = ActorFlag::Dropped;  // More see-through than Fuzzy.
inline constexpr ActorFlag frozen = ActorFlag::CountsAsItem;

enum class Class : std::uint8_t { Fighter, Cleric, Mage, Pig, Count };

// A player's ready and pending weapons are these, whatever the class.
enum class Weapon : std::uint8_t { First, Second, Third, Fourth };
WeaponId id_named_by(Weapon);
inline constexpr int weapons_per_class = 4;

// Kept in Player::ammo.
enum class Mana : std::uint8_t { Blue, Green };
AmmoId id_named_by(Mana);
inline constexpr int max_mana = 200;

enum class Key : std::uint8_t { Steel, Cave, Axe, Fire, Emerald, Dungeon, Silver, Rusted, Horn, Swamp, Castle };
KeyId id_named_by(Key);

enum class Power : std::uint8_t { Invulnerability, Torch, Flight, Speed, Servant };
PowerId id_named_by(Power);

// clang-format off
enum class Artifact : std::uint8_t {
  None, IconOfTheDefender, QuartzFlask, MysticUrn, MysticAmbitIncant, DarkServant, Torch, Porkalator, WingsOfWrath,
  DiscOfRepulsion, Flechette, BanishmentDevice, BootsOfSpeed, KraterOfMight, DragonskinBracers, ChaosDevice,
  // The puzzle items follow, in the order of their things.
  FirstPuzzleItem, Count = FirstPuzzleItem + 17,
};
// clang-format on

// Beside an artifact's number in a command's item. Artifact::Count there uses one of each.
inline constexpr int jump_bit = 0x80;
inline constexpr int suicide_bit = 0x40;

// Percentages of damage saved by mesh, shield, helmet and amulet.
using Armour = std::array<Fixed, 4>;

inline constexpr std::uint8_t all_pieces = 7;

struct Hero {
  Class chosen_class = Class::Fighter;
  Class form = Class::Fighter;  // That, or a pig.
  Armour armour{};
  std::uint8_t pieces = 0;  // A bit for each part of the fourth weapon.
  int poison = 0;
  int jump_tics = 0;  // Until it may jump again.
  int tremor = 0;     // The strength of the earthquake that it feels.
  int tics_played = 0;
};

void fields(auto& archive, Hero& hero) {
  archive(hero.chosen_class, hero.form, hero.armour, hero.pieces, hero.poison, hero.jump_tics, hero.tremor,
          hero.tics_played);
}

// Carried from map to map.
struct Party {
  IdArray<PlayerId, Hero, max_players> heroes;
  bool random_classes = false;  // In a deathmatch, each life is of another class.
};

void fields(auto& archive, Party& party) { archive(party.heroes, party.random_classes); }

// Of one map.
struct Menagerie {
  std::array<ActorId, 64> corpses;  // A ring: each new one replaces the oldest.
  std::uint8_t corpses_queued = 0;
  IdArray<PlayerId, ActorId, max_players> poisoners;
  ActorId last_aimed_at;
};

void fields(auto& archive, Menagerie& menagerie) {
  archive(menagerie.corpses, menagerie.corpses_queued, menagerie.poisoners, menagerie.last_aimed_at);
}

struct PeopledLevel : raven::RavenLevel {
  using RavenLevel::RavenLevel;

  Party party;
  Menagerie menagerie;
};

inline Party& party_of(Level& level) { return static_cast<PeopledLevel&>(level).party; }
inline Menagerie& menagerie_of(Level& level) { return static_cast<PeopledLevel&>(level).menagerie; }
inline Hero& hero_of(Level& level, const Player& player) { return party_of(level).heroes[level.id_of(player)]; }
inline const Hero& hero_of(const Level& level, const Player& player) {
  return static_cast<const PeopledLevel&>(level).party.heroes[level.id_of(player)];
}

inline bool is_pig(const Level& level, const Player& player) { return raven::gear_of(level, player).morph_tics != 0; }
inline bool is_cooperative(const Level& level) { return level.mode.networked && !level.mode.is_deathmatch(); }

}  // namespace mesquite::games::sector::hexen
