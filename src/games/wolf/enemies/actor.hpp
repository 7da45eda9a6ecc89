// Whatever moves, other than the player: enemies, corpses and missiles.
#pragma once

#include <cstdint>

#include "base/flags.hpp"
#include "base/id.hpp"
#include "games/wolf/enemies/kinds.hpp"
#include "games/wolf/floor/geometry.hpp"

namespace mesquite::games::wolf {

using ActorId = Id<struct WolfActorTag, std::uint16_t>;

// Traces hold these bits.
enum class ActorFlag : std::uint8_t {
  Shootable = 1,
  NeverOccupies = 4,
  Visible = 8,
  Attacking = 16,
  MayTurnBack = 32,  // Until its first dodge.
  Deaf = 64,
  OccupiesIfFree = 128,
};

struct Actor {
  ActorId id;
  Kind kind = Kind::Inert;
  State state = State::None;
  std::int16_t ticks_left = 0;  // Zero holds the state for ever, even one that should end.
  Flags<ActorFlag> flags;
  bool is_awake = false;  // Otherwise it acts only within earshot of the player.
  std::int16_t hit_points = 0;

  TilePoint position;
  TileSpot spot;  // The tile that it is walking to.
  std::uint8_t area = 0;
  Direction direction = Direction::None;
  std::int16_t speed = 0;
  Fixed distance;            // To the middle of `spot`. While it waits for door N, the raw value is -1 - N.
  std::int16_t degrees = 0;  // A missile's course.

  std::int16_t reaction = 0;  // Ticks until it acts on having noticed the player.
  std::int16_t count = 0;     // The Angel's shots in this volley, or the tiles that BJ has yet to run.

  // Where the player last saw it in the DOS game's view. Shots are aimed by these.
  Fixed depth;
  std::int16_t column = 0;

  bool is(ActorFlag flag) const { return flags.has(flag); }
};

void fields(auto& archive, Actor& actor) {
  archive(actor.id, actor.kind, actor.state, actor.ticks_left, actor.flags, actor.is_awake, actor.hit_points,
          actor.position, actor.spot, actor.area, actor.direction, actor.speed, actor.distance, actor.degrees,
          actor.reaction, actor.count, actor.depth, actor.column);
}

}  // namespace mesquite::games::wolf
