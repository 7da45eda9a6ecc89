// What a game's tables say: its animation states, kinds of thing and weapons. Patches change these, and nothing else
// does.
#pragma once

#include <cstdint>
#include <limits>
#include <type_traits>

#include "base/fixed.hpp"
#include "base/flags.hpp"
#include "base/id.hpp"
#include "scene/sector_art.hpp"

namespace mesquite::games::sector {

struct Actor;
struct Level;
struct Player;
struct WeaponLayer;

inline constexpr int tics_per_second = 35;

using scene::SpriteId;
using StateId = Id<struct StateTag, std::uint16_t>;
using ThingTypeId = Id<struct ThingTypeTag, std::uint16_t>;
using SoundId = Id<struct SoundTag, std::uint16_t>;
using WeaponId = Id<struct WeaponTag, std::uint8_t>;
using AmmoId = Id<struct AmmoTag, std::uint8_t>;
using KeyId = Id<struct KeyTag, std::uint8_t>;
using PowerId = Id<struct PowerTag, std::uint8_t>;

// An actor that enters it is removed, and a weapon layer is hidden.
inline constexpr StateId null_state{0};
inline constexpr SoundId no_sound{0};
inline constexpr int forever = -1;

using ActorAction = void(Level& level, Actor& actor);
using WeaponAction = void(Level& level, Player& player, WeaponLayer& layer);

// What happens on entering a state. An action that a patch has put in the wrong kind of state does nothing.
struct Action {
  void (*on_actor)(Level&, Actor&) = nullptr;
  void (*on_weapon)(Level&, Player&, WeaponLayer&) = nullptr;

  constexpr Action() = default;
  constexpr Action(void (*action)(Level&, Actor&)) : on_actor(action) {}
  constexpr Action(void (*action)(Level&, Player&, WeaponLayer&)) : on_weapon(action) {}

  friend constexpr bool operator==(Action, Action) = default;
};

struct StateInfo {
  SpriteId sprite;
  std::uint8_t frame = 0;  // 0 is A.
  bool full_bright = false;
  int tics = forever;
  Action action;
  StateId next = null_state;
  // If x is not zero, a weapon layer moves here.
  std::int16_t weapon_x = 0;
  std::int16_t weapon_y = 0;
};

// The values are the original's, which patches and traces spell out.
enum class ActorFlag : std::uint32_t {
  Pickup = 1U << 0,
  Solid = 1U << 1,
  Shootable = 1U << 2,
  Invisible = 1U << 3,
  Intangible = 1U << 4,  // Left out of the blockmap, so nothing meets it.
  Ambush = 1U << 5,
  JustHit = 1U << 6,
  JustAttacked = 1U << 7,
  HangsFromCeiling = 1U << 8,
  NoGravity = 1U << 9,
  DropsOffLedges = 1U << 10,
  PicksUp = 1U << 11,
  NoClip = 1U << 12,
  Slides = 1U << 13,
  Floats = 1U << 14,
  Teleporting = 1U << 15,
  Missile = 1U << 16,
  Dropped = 1U << 17,
  Fuzzy = 1U << 18,  // Translucent, in the licensees' games.
  NoBlood = 1U << 19,
  Corpse = 1U << 20,
  ChangingHeight = 1U << 21,
  CountsAsKill = 1U << 22,
  CountsAsItem = 1U << 23,
  Charging = 1U << 24,
  NotInDeathmatch = 1U << 25,
};
using ActorFlags = Flags<ActorFlag>;

// The next bits of the flags choose a player's colours.
inline constexpr int colour_shift = 26;
constexpr int colour_of(ActorFlags flags, unsigned colours = 4) {
  return static_cast<int>((flags.bits >> colour_shift) % colours);
}

template <class Flag>
concept GameFlag = std::is_enum_v<Flag> && !std::is_same_v<Flag, ActorFlag>;

// A second word of flags. A licensee names its bits in an enumeration of its own, and only its code reads them.
struct GameFlags {
  std::uint32_t bits = 0;

  constexpr GameFlags() = default;
  constexpr GameFlags(GameFlag auto... flags) : bits((static_cast<std::uint32_t>(flags) | ...)) {}

  constexpr bool has(GameFlag auto flag) const { return has_any(flag); }
  constexpr bool has_any(GameFlags flags) const { return (bits & flags.bits) != 0; }
  constexpr void set(GameFlags flags, bool on = true) { bits = on ? bits | flags.bits : bits & ~flags.bits; }
  constexpr void clear(GameFlags flags) { set(flags, false); }
};

// When a monster uses its ranged attack. The further its target, the more it hesitates.
struct MissileHabit {
  int nearest = std::numeric_limits<int>::min();
  int furthest = std::numeric_limits<int>::max();
  bool eager = false;         // Counts distance by half.
  int most_hesitation = 200;  // Out of 256.
};

struct ThingInfo {
  int editor_number = -1;
  int health = 1000;
  int reaction_time = 8;
  int pain_chance = 0;  // Out of 256.
  int speed = 0;        // Units per step for a walker; Fixed::raw per tic for a missile.
  Fixed radius = 20_fx;
  Fixed height = 16_fx;
  int mass = 100;
  int damage = 0;
  ActorFlags flags;
  GameFlags game_flags;

  StateId spawn_state = null_state;
  StateId see_state = null_state;
  StateId pain_state = null_state;
  StateId melee_state = null_state;
  StateId missile_state = null_state;
  StateId death_state = null_state;
  StateId gib_state = null_state;
  StateId raise_state = null_state;
  StateId crash_state = null_state;

  SoundId see_sound = no_sound;
  SoundId attack_sound = no_sound;
  SoundId pain_sound = no_sound;
  SoundId death_sound = no_sound;
  SoundId active_sound = no_sound;

  // The original has the rest in its code, so patches leave them with the type.
  ThingTypeId kin;  // Another type whose missiles it shrugs off as it does its own type's.
  ThingTypeId drops;
  MissileHabit missile_habit;
  bool is_boss = false;  // Heard everywhere, and unhurt by blasts.
};

// Safe to divide by, whatever a patch has made it.
constexpr int mass_of(const ThingInfo& info) { return info.mass != 0 ? info.mass : 1; }

struct WeaponInfo {
  AmmoId ammo;  // None for a weapon that needs none.
  int ammo_per_shot = 1;
  StateId raise_state;
  StateId lower_state;
  StateId ready_state;
  StateId attack_state;
  StateId hold_state = null_state;  // In Raven's games, for each shot after the first.
  StateId flash_state = null_state;
};

// The parts that the shared simulation gives out.
struct Roles {
  ThingTypeId player;
  ThingTypeId blood;
  ThingTypeId teleport_fog;
  ThingTypeId teleport_destination;
  StateId player_standing;
  StateId player_running;  // The first of four.
  StateId crushed_corpse;
  SoundId hard_landing = no_sound;
  SoundId blocked_use = no_sound;
  SoundId teleport = no_sound;
  SoundId switch_click = no_sound;
  SoundId lift_start = no_sound;
  SoundId plane_stop = no_sound;
  SoundId plane_grind = no_sound;
  SoundId lift_grind = no_sound;  // Of one that rises for good.
  SoundId lift_creak = no_sound;  // Of any, about once a second.
  SoundId floor_stop = no_sound;
  SoundId stair_stop = floor_stop;
};

// The engine's own figures and habits, as id had them, where a licensee changed them.
struct Conventions {
  int player_slots = 4;
  Fixed eye_height = 41_fx;
  Fixed step_height = 24_fx;  // A player slides along anything higher.
  Fixed float_speed = 4_fx;
  Fixed fog_height;  // Above the feet of whoever appears.
  // Otherwise an actor that is put in a state of zero tics stays there, unless its own turn brought it.
  bool skips_instant_states = true;
  bool hurries_missiles = true;
  bool sees_through_cells = false;     // By the blockmap, as Doom 1.2 did, and not by the tree.
  bool moves_weapons_by_axis = false;  // A state's zero leaves that axis alone.
  bool unclipped_charges_strike = false;
  bool rising_ceilings_can_block = true;  // And sinking floors.
};

// Every id in it is valid.
struct Definitions {
  IdVector<StateId, StateInfo> states;
  IdVector<ThingTypeId, ThingInfo> things;
  IdVector<WeaponId, WeaponInfo> weapons;
  std::size_t sound_count = 0;
  Roles roles;
  Conventions conventions;
  bool kin_hurt_each_other = false;
};

}  // namespace mesquite::games::sector
