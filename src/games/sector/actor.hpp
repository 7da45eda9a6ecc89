// Anything that stands, walks or flies in a level (the original's mobj).
#pragma once

#include <array>
#include <cstdint>

#include "games/sector/definitions.hpp"
#include "games/sector/map/geometry.hpp"

namespace mesquite::formats::doom {
void fields(auto& archive, Thing& thing) {
  archive(thing.x, thing.y, thing.degrees, thing.type, thing.options);
  archive.since(2, thing.tid, 0);
  archive.since(2, thing.z, 0);
  archive.since(2, thing.special, 0);
  archive.since(2, thing.args, {});
}
}  // namespace mesquite::formats::doom

namespace mesquite::games::sector {

// Every game's save opens with `archive.version(save_version)`. Version 2 has what the licensees added.
inline constexpr std::uint32_t save_version = 2;

using formats::doom::Arguments;
using MapThing = formats::doom::Thing;
using ActorId = Id<struct ActorTag>;
using PlayerId = Id<struct PlayerTag, std::uint8_t>;
using CellId = Id<struct CellTag>;

enum class Heading : std::uint8_t { East, NorthEast, North, NorthWest, West, SouthWest, South, SouthEast, None, Count };

struct alignas(64) Actor {
  // The first cache line has what an idle tic and a neighbour's collision test read.
  Point position;  // Changed only by place and displace, as the radius grows only by widen.
  Fixed z;
  Fixed floor;  // The highest floor and lowest ceiling that its box touches.
  Fixed ceiling;
  Fixed radius;
  Fixed height;
  Point velocity;
  Fixed climb;  // Upward velocity.
  ActorFlags flags;
  int tics = forever;  // Left in this state, less those of a nap: see tics_left and rouse.
  ActorId next_in_cell;
  StateId state = null_state;
  ThingTypeId type{0};
  ActorId id;
  // A removed actor keeps its last values for as long as anything names it. Demos depend on stale targets.
  bool removed = false;
  PlayerId player;  // Also set on a player's doubles, the "voodoo dolls".
  Heading heading = Heading::East;
  std::uint8_t next_player_to_look_for = 0;

  Angle angle;
  int health = 0;
  ActorId target;      // Whom a monster is after; who fired a missile.
  ActorId tracer;      // What a missile homes in on.
  int steps_left = 0;  // Before it picks a new heading. A corpse counts tics to its respawning here.
  int reaction_time = 0;
  int grudge = 0;  // Steps before another attacker can take its attention.
  SectorId sector;
  CellId cell;
  ActorId previous_in_cell;
  // Counts up through the level, each time any actor is placed. It orders a cell's actors, and sprites at one depth.
  std::uint64_t arrival = 0;
  std::uint32_t turn_order = 0;  // Its place in Level::thinkers.

  std::uint8_t footprint = 0;  // Its lane in Level::footprints.

  // What was in the way before, and so is worth trying first. These change no result, and are not saved.
  std::uint8_t walled_headings = 0;       // A bit for each in which a wall stops its step, before any special line.
  mutable std::uint32_t last_screen = 0;  // Of its sight: an obstacle of the SightTree, counted from 1.
  Point walled_in_at;
  Fixed walled_in_radius;

  // The licensees added the rest, but for the spawn point.
  GameFlags game_flags;
  Fixed foot_clip;              // How deep it wades.
  int damage = 0;               // Its type's, until an action changes it.
  std::array<int, 2> memory{};  // What each action keeps here is its own affair.
  ActorId partner;
  scene::FlatId floor_flat{0};  // Under its centre, after its last move.
  std::int16_t tid = 0;
  std::uint8_t special = 0;
  Arguments args{};
  MapThing spawn_point;

  bool has(ActorFlag flag) const { return flags.has(flag); }
  bool has(GameFlag auto flag) const { return game_flags.has(flag); }
  Fixed top() const { return z + height; }
  void halt() {
    velocity = {};
    climb = {};
  }
};

// A few actions use a target without checking that there is one. In its place they find a speck at the map's origin.
inline const Actor& or_nobody(const Actor* actor) {
  static constexpr Actor nobody{.sector = SectorId(0)};
  return actor != nullptr ? *actor : nobody;
}

// A loaded level links its cells again from `cell` and `arrival`, and has no naps.
void fields(auto& archive, Actor& actor) {
  archive(actor.position, actor.z, actor.floor, actor.ceiling, actor.radius, actor.height, actor.velocity, actor.climb,
          actor.flags, actor.tics, actor.state, actor.type, actor.removed, actor.player, actor.heading,
          actor.next_player_to_look_for, actor.angle, actor.health, actor.target, actor.tracer, actor.steps_left,
          actor.reaction_time, actor.grudge, actor.sector, actor.cell, actor.arrival, actor.spawn_point);
  archive.since(2, actor.game_flags.bits, 0);
  archive.since(2, actor.foot_clip, {});
  archive.since(2, actor.damage, 0);
  archive.since(2, actor.memory, {});
  archive.since(2, actor.partner, {});
  archive.since(2, actor.floor_flat, scene::FlatId(0));
  archive.since(2, actor.tid, 0);
  archive.since(2, actor.special, 0);
  archive.since(2, actor.args, {});
}

}  // namespace mesquite::games::sector
