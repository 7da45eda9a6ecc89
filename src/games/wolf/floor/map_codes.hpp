// What the numbers in a map's two planes stand for.
#pragma once

#include <optional>

#include "games/wolf/enemies/kinds.hpp"

namespace mesquite::games::wolf {

namespace codes {

// Of the plane of walls.
inline constexpr int lift_switch = 21;
inline constexpr int first_door = 90;
inline constexpr int door_codes = 12;  // Two for each lock. The first of them faces east and west.
inline constexpr int ambush = 106;
inline constexpr int first_area = 107;

// Of the plane of objects.
inline constexpr int first_start = 19;
inline constexpr int first_turn = 90;
inline constexpr int pushable = 98;
inline constexpr int way_out = 99;
inline constexpr int dead_guard = 124;

constexpr bool is_door(int wall) { return wall >= first_door && wall < first_door + door_codes; }
constexpr bool is_start(int object) { return object >= first_start && object < first_start + 4; }
constexpr bool is_turn(int object) { return object >= first_turn && object < pushable; }

}  // namespace codes

struct Posting {
  enum class Duty : std::uint8_t { Stands, Patrols, Waits };  // Bosses and ghosts wait.

  Kind kind = Kind::Inert;
  Duty duty = Duty::Waits;
  Direction facing = Direction::None;
  int least_skill = 0;
  State ghost = State::None;
};

// The enemy that a code in the plane of objects stands for.
std::optional<Posting> posting_for_code(const Edition& edition, int code);

}  // namespace mesquite::games::wolf
