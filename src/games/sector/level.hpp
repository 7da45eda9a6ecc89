// One map in play. It holds ids and never addresses of its own parts, so a copy is a snapshot.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/pool.hpp"
#include "game/random.hpp"
#include "games/sector/events.hpp"
#include "games/sector/map/footprints.hpp"
#include "games/sector/map/layout.hpp"
#include "games/sector/map/scenery.hpp"
#include "games/sector/movers/movers.hpp"
#include "games/sector/player.hpp"
#include "games/sector/rota.hpp"
#include "games/sector/rules.hpp"
#include "games/sector/scratch.hpp"

namespace mesquite::games::sector {

// What a level reads and never changes. Its game's Content owns all of it.
struct Stage {
  const Layout* layout = nullptr;
  const Definitions* definitions = nullptr;
  const Rules* rules = nullptr;
  const Scenery* scenery = nullptr;
};

struct Sector : scene::SectorLook {
  std::int16_t special = 0;
  MoverId mover;  // While it has one, no other can start here.
  ActorId heard;  // Whoever last made a noise that reached it.
};

// One entry of the list that gives everything its turn, in order of creation.
struct Thinker {
  ActorId actor;
  MoverId mover;
};

// A line that has moved into a cell.
struct VisitingLine {
  LineId line;
  Box bounds;  // A move must overlap these, as well as the line's own, to meet it.
};

// What a game carries from each level into the next.
struct Continuity {
  Mode mode;
  Quirks quirks;
  game::TableRandom random;
  int game_tic = 0;  // Counts tallies and pauses too.
  IdArray<PlayerId, Player, max_players> players;
  Lingering lingering;
};

// Seats number those present. A seat that does not exist gives the nearest.
PlayerId player_at(const Continuity& game, int seat);

struct PlaceInCampaign {
  int episode = 1;
  int map = 1;
};

void fields(auto& archive, PlaceInCampaign& place) { archive(place.episode, place.map); }

struct TakenItem {
  MapThing spawn_point;
  int time = 0;
};

// A game with more state derives from it, and its actions and rules cast back to that.
struct Level : Stage, Continuity {
  enum class Exit : std::uint8_t { None, Normal, Secret, Count };

  Level() = default;
  // With its sectors and lines as the map has them, and as yet no actors.
  Level(const Stage& stage, const Continuity& carried, PlaceInCampaign where);

  PlaceInCampaign place;
  int time = 0;  // In tics.
  Exit exit = Exit::None;
  Score totals;

  IdVector<SectorId, Sector> sectors;
  IdVector<SideId, scene::SideLook> sides;
  IdVector<LineId, std::int16_t> line_specials;
  IdVector<LineId, Wall> changed_walls;  // Empty until one changes, and then all of them.
  // Empty, or for each cell the lines that have moved into it, which are met before its own. It is not saved.
  IdVector<CellId, std::vector<VisitingLine>> visiting_lines;
  std::vector<SideId> scrolling_sides;
  std::vector<PressedSwitch> pressed_switches;

  Pool<ActorId, Actor> actors;
  Pool<MoverId, Mover> movers;
  std::vector<Thinker> thinkers;
  Rota rota;
  std::vector<ActorId> graveyard;  // Removed, and perhaps still named by others.
  CellGrid grid;
  IdVector<CellId, ActorId> first_in_cell;  // The latest to arrive.
  Footprints footprints;
  std::uint64_t arrivals = 0;

  IdArray<PlayerId, std::optional<MapThing>, max_players> player_starts;
  std::vector<MapThing> deathmatch_starts;
  std::vector<ActorId> player_corpses;  // Oldest first.
  std::vector<TakenItem> taken_items;   // Oldest first.
  std::vector<ActorId> spawn_spots;     // Where the last boss sends its monsters.
  std::uint32_t next_spawn_spot = 0;

  std::vector<Event> events;  // Of the last step.
  Scratch scratch;

  const ThingInfo& info(const Actor& actor) const { return definitions->things[actor.type]; }
  const Roles& roles() const { return definitions->roles; }
  const Conventions& conventions() const { return definitions->conventions; }
  const Wall& wall(LineId line) const { return (changed_walls.empty() ? layout->walls : changed_walls)[line]; }
  // Only its segment and flags may be changed.
  Wall& change_wall(LineId line);
  std::span<const VisitingLine> lines_visiting(CellId cell) const {
    return visiting_lines.empty() ? std::span<const VisitingLine>{} : visiting_lines[cell];
  }
  Terrain terrain_of(SectorId sector) const { return scenery->terrains[sectors[sector].floor_flat]; }
  bool has_sky(SectorId sector) const { return sectors[sector].ceiling_flat == scenery->sky_flat; }

  // Null for an id that names nothing.
  Actor* find(ActorId id) { return id ? &actors[id] : nullptr; }
  const Actor* find(ActorId id) const { return id ? &actors[id] : nullptr; }
  Player* player_of(const Actor& actor) { return actor.player ? &players[actor.player] : nullptr; }
  Actor& body_of(const Player& player) { return actors[player.body]; }
  const Actor& body_of(const Player& player) const { return actors[player.body]; }
  PlayerId id_of(const Player& player) const { return PlayerId(&player - players.values.data()); }

  // Oldest first. `visit` must not spawn.
  void for_each_actor(auto&& visit) const {
    for (const Thinker& thinker : thinkers) {
      if (thinker.actor && !actors[thinker.actor].removed) visit(actors[thinker.actor]);
    }
  }

  void play_from(const Actor& actor, SoundId sound) { play({.sound = sound, .actor = actor.id}); }
  void play_from(SectorId sector, SoundId sound) { play({.sound = sound, .sector = sector}); }
  void play_everywhere(SoundId sound) { play({.sound = sound}); }
  void play_for(const Player& player, SoundId sound) { play({.sound = sound, .only_for = id_of(player)}); }
  void play(const SoundEvent& event);
  void tell(const Player& player, std::string_view text_key);
  void say(const Player& player, std::string_view text, bool important = false);
};

}  // namespace mesquite::games::sector
