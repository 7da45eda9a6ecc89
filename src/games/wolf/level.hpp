// One play of one floor. It holds ids and no addresses of its own parts, so a copy is a snapshot.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/pool.hpp"
#include "formats/wolf/demo.hpp"
#include "game/random.hpp"
#include "games/wolf/data/edition.hpp"
#include "games/wolf/enemies/actor.hpp"
#include "games/wolf/floor/earshot.hpp"
#include "games/wolf/floor/items.hpp"
#include "games/wolf/player/player.hpp"
#include "scene/tile_rays.hpp"

namespace mesquite::games::wolf {

inline constexpr int ticks_per_second = 70;
inline constexpr int most_ticks = 1000 * 60 * 60 * ticks_per_second;  // There the clock stops.
// A map can start with 4096. Past the limit, missiles are not launched.
inline constexpr std::size_t max_actors = 8192;
// No closer do the player and an enemy come, along both axes at once.
inline constexpr Fixed personal_space = 1_fx;

// What is in the way in a tile. An actor's claim outlasts it, and passes to the next that gets its id: demos depend on
// it.
struct Occupant {
  static constexpr std::uint16_t first_actor = 256;

  std::uint16_t code = 0;  // Below first_actor, a Tile's bits.

  static constexpr Occupant obstacle() { return {1}; }
  static constexpr Occupant of(scene::Tile tile) { return {tile.bits}; }
  static constexpr Occupant of(ActorId actor) { return {static_cast<std::uint16_t>(first_actor + actor.index)}; }

  constexpr explicit operator bool() const { return code != 0; }
  constexpr bool is_solid() const { return code != 0 && code < first_actor; }
  constexpr bool is_door() const { return is_solid() && code >= scene::Tile::door_bit; }
  constexpr int door() const { return static_cast<int>(code % scene::max_doors); }
  constexpr ActorId actor() const { return code >= first_actor ? ActorId(code - first_actor) : ActorId(); }

  friend constexpr bool operator==(Occupant, Occupant) = default;
};

struct Door {
  enum class Phase : std::uint8_t { Open, Closed, Opening, Closing, Count };
  enum class Lock : std::uint8_t { None, Gold, Silver, Third, Fourth, Lift, Count };

  TileSpot spot;
  bool faces_east_and_west = false;
  Lock lock = Lock::None;
  Phase phase = Phase::Closed;
  std::int16_t ticks_open = 0;
};

struct Pushwall {
  std::int16_t ticks = 0;  // From 1 while it moves.
  TileSpot spot;           // The one that it is leaving.
  Direction direction = Direction::None;
};

// What a map's plane of objects says of a tile, besides what stands in it.
struct Sign {
  Direction turn = Direction::None;  // For patrols.
  bool is_pushable = false;
  bool is_way_out = false;
};

struct Count {
  std::int32_t found = 0;
  std::int32_t total = 0;

  int percent() const { return total == 0 ? 0 : static_cast<int>(std::int64_t{100} * found / total); }
};

struct Stats {
  std::int32_t ticks = 0;
  Count kills;
  Count secrets;
  Count treasures;
};

enum class Outcome : std::uint8_t { None, Died, Lift, SecretLift, TookSpear, Won, Count };
enum class Ending : std::uint8_t { None, RunningOut, DeathCam, Count };

struct SoundEvent {
  Sound sound = Sound::None;
  std::optional<TilePoint> origin;
};

// What holds from floor to floor.
struct Rules {
  std::uint8_t skill = 2;  // From 0.
  // Frames last four ticks, and all is as in the DOS game with its sound off. In play they last one.
  bool is_demo = false;
};

struct Level {
  const Edition* edition = nullptr;
  std::uint8_t floor = 0;
  Rules rules;
  game::TableRandom random;

  scene::TileGrid grid;
  PerTile<std::uint8_t> areas;
  PerTile<Sign> signs;
  PerTile<Occupant> occupants;
  PerTile<std::uint8_t> in_view;  // Those that the DOS game's rays crossed in the last frame.
  std::array<Door, scene::max_doors> doors;
  std::uint8_t door_count = 0;
  Pushwall pushwall;
  Earshot earshot;

  Player player;
  Pool<ActorId, Actor> actors;
  std::vector<ActorId> turn_order;
  std::vector<Item> items;

  Stats stats;
  Outcome outcome = Outcome::None;
  Ending ending = Ending::None;
  TilePoint boss_killed_from;

  // These three are the last frame's, and are not saved.
  std::optional<scene::ClassicHits> hits;
  bool player_made_noise = false;
  std::vector<SoundEvent> sounds;

  int ticks_per_frame() const { return rules.is_demo ? formats::wolf::ticks_per_demo_frame : 1; }
  bool is_within_earshot(const Actor& actor) const { return earshot.reaches(actor.area); }

  // The edge of the grid is a wall, even if the map has none.
  Occupant occupant_of(TileSpot spot) const { return is_on_grid(spot) ? occupants[spot] : Occupant::obstacle(); }
  const Actor* enemy_in(TileSpot spot) const {
    const ActorId id = occupant_of(spot).actor();
    return id && actors[id].is(ActorFlag::Shootable) ? &actors[id] : nullptr;
  }
  bool is_blocked(TileSpot spot) const { return occupant_of(spot).is_solid() || enemy_in(spot) != nullptr; }
  bool touches_solid(TilePoint centre, Fixed radius) const {
    return touches_any(centre, radius, [this](TileSpot spot) { return occupant_of(spot).is_solid(); });
  }

  void play(Sound sound, std::optional<TilePoint> origin = {}) {
    if (sound != Sound::None) sounds.push_back({sound, origin});
  }
};

void fields(auto& archive, Occupant& occupant) { archive(occupant.code); }
void fields(auto& archive, Door& door) {
  archive(door.spot, door.faces_east_and_west, door.lock, door.phase, door.ticks_open);
}
void fields(auto& archive, Pushwall& wall) { archive(wall.ticks, wall.spot, wall.direction); }
void fields(auto& archive, Sign& sign) { archive(sign.turn, sign.is_pushable, sign.is_way_out); }
void fields(auto& archive, Count& count) { archive(count.found, count.total); }
void fields(auto& archive, Stats& stats) { archive(stats.ticks, stats.kills, stats.secrets, stats.treasures); }
void fields(auto& archive, Rules& rules) { archive(rules.skill, rules.is_demo); }

void fields(auto& archive, Level& level) {
  archive(level.floor, level.rules, level.random.index, level.grid, level.areas, level.signs, level.occupants,
          level.in_view, level.doors, level.door_count, level.pushwall, level.earshot, level.player, level.actors,
          level.turn_order, level.items, level.stats, level.outcome, level.ending, level.boss_killed_from);
}

}  // namespace mesquite::games::wolf
