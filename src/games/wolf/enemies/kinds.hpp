// What each kind of actor is like.
#pragma once

#include <array>
#include <cstdint>

#include "games/wolf/data/sounds.hpp"
#include "games/wolf/enemies/states.hpp"
#include "games/wolf/floor/items.hpp"

namespace mesquite::games::wolf {

// Traces and saves hold these numbers.
// clang-format off
enum class Kind : std::uint8_t {
  Nothing, Player,  // No actor is either.
  Inert, Guard, Officer, Ss, Dog, Hans, Schabbs, FakeHitler, MechaHitler, Mutant, Needle, Flame, Bj, Ghost, Hitler,
  Gretel, Otto, Fettgesicht, Rocket, Spectre, Angel, Trans, Ubermutant, Wilhelm, Knight, KnightRocket, Spark, Count,
};
// clang-format on

inline constexpr int skill_count = 4;

// Speeds are for each tick, with 65536 to a tile.
struct KindInfo {
  Kind kind = Kind::Inert;
  std::array<std::int16_t, skill_count> hit_points{};
  int points = 0;
  ItemKind drop = ItemKind::Scenery;  // Scenery for none.
  int speed = 0;
  int chase_speed = 0;
  // Ticks from noticing the player to acting: the first, plus a random byte over the second unless that is zero.
  int reaction = 1;
  int reaction_divisor = 0;
  bool is_boss = true;  // Its voice is heard everywhere alike.
  bool opens_doors = true;
  bool is_sharpshooter = false;
  Kind missile = Kind::Inert;

  State stand = State::None;  // A missile's first.
  State patrol = State::None;
  State chase = State::None;
  State attack = State::None;
  std::array<State, 2> pain{};  // For odd hit points, and for even.
  State death = State::None;    // A missile's against a wall.
  State replay = State::None;   // Of its death, for the death cam.

  Sound sight_sound = Sound::None;
  Sound fire_sound = Sound::GuardFire;  // A missile's as it is launched.
  Sound death_sound = Sound::None;

  int least_damage = 0;  // Of a missile.
};

const KindInfo& info(Kind kind);

}  // namespace mesquite::games::wolf
