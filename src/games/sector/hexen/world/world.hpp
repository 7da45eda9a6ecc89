// The state of Hexen's specials, scripts and scenery. Like a Level, it holds ids and no addresses.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/pool.hpp"
#include "games/sector/events.hpp"
#include "games/sector/hexen/lore.hpp"
#include "games/sector/hexen/world/tasks.hpp"
#include "games/sector/map/layout.hpp"

namespace mesquite::games::sector::hexen {

// A script that is to start when the players next come to its map.
struct DeferredScript {
  std::uint8_t map = 0;  // Zero for a free place in the list.
  int number = 0;
  vm::acs::Parameters parameters{};
};

void fields(auto& archive, DeferredScript& script) { archive(script.map, script.number, script.parameters); }

// What the world keeps from each map to the next.
struct Journey {
  vm::acs::Globals script_globals;
  std::vector<DeferredScript> deferred_scripts;
  std::uint8_t entrance = 0;  // Which of this map's sets of starts the players came in by.
  int time_limit = 0;         // Of each map of a deathmatch, in tics.
  // While a demo is recorded or played, the original's bugs that can spoil a game are kept too.
  bool keeps_ruinous_bugs = false;
};

void fields(auto& archive, Journey& journey) {
  archive(journey.script_globals, journey.deferred_scripts, journey.entrance, journey.time_limit,
          journey.keeps_ruinous_bugs);
}

struct Destination {
  int map = 0;
  std::uint8_t entrance = 0;
  bool is_victory = false;
};

void fields(auto& archive, Destination& destination) {
  archive(destination.map, destination.entrance, destination.is_victory);
}

struct SectorState {
  bool is_busy = false;
  std::uint8_t material = 0;  // Chooses the sounds of its doors and lifts.
};

void fields(auto& archive, SectorState& sector) { archive(sector.is_busy, sector.material); }

struct Polyobject {
  Point origin;
  Angle angle;
  std::vector<Box> bounds;  // Of each of its shape's lines.
  CellRange cells;
  bool is_busy = false;
  TaskId mover;  // Whose speed says how hard it pushes.
};

void fields(auto& archive, Polyobject& polyobject) {
  CellRange& cells = polyobject.cells;
  archive(polyobject.origin, polyobject.angle, cells.left, cells.right, cells.bottom, cells.top, polyobject.is_busy,
          polyobject.mover);
  for (Box& box : polyobject.bounds) archive(box.top, box.bottom, box.left, box.right);
}

// With neither, it is heard everywhere.
struct SoundSource {
  std::optional<SectorId> sector;
  PolyobjectId polyobject;

  friend bool operator==(const SoundSource&, const SoundSource&) = default;
};

struct PlayingSequence {
  SoundSource source;
  SequenceId sequence;
  std::uint32_t step = 0;
  std::uint32_t delay = 0;
  std::uint32_t sound_left = 0;  // In tics.
  std::uint8_t volume = full_volume;
};

void fields(auto& archive, PlayingSequence& playing) {
  archive(playing.source.sector, playing.source.polyobject, playing.sequence, playing.step, playing.delay,
          playing.sound_left, playing.volume);
}

struct CycleState {
  std::uint32_t frame = 0;
  int tics_left = 1;
};

void fields(auto& archive, CycleState& cycle) { archive(cycle.frame, cycle.tics_left); }

struct LitSector {
  SectorId sector;
  std::int16_t usual_light = 0;
};

void fields(auto& archive, LitSector& lit) { archive(lit.sector, lit.usual_light); }

struct Storm {
  std::uint16_t tics_to_flash = 0;
  std::uint8_t flash_left = 0;
  std::vector<LitSector> lit;  // While there are any, the second sky shows in place of the first.
};

void fields(auto& archive, Storm& storm) { archive(storm.tics_to_flash, storm.flash_left, storm.lit); }

struct World {
  IdVector<SectorId, SectorState> sectors;
  IdVector<LineId, Arguments> line_args;
  Pool<TaskId, Task> tasks;
  // In these four lists a newcomer takes the first gap, and demos depend on the order.
  std::vector<ActorId> named_actors;  // Those with a tid.
  std::vector<TaskId> lifts;
  std::vector<TaskId> ceilings;
  IdVector<CellId, std::vector<PolyobjectId>> polyobjects_in_cell;  // Empty if the map has none.

  IdVector<PolyobjectId, Polyobject> polyobjects;
  IdVector<formats::doom::VertexId, Point> vertices;  // Where they are now. Empty if the map has no polyobjects.
  vm::acs::Machine scripts;
  std::vector<PlayingSequence> sequences;
  std::vector<CycleState> cycles;  // One for each of Lore::cycles.
  std::array<Fixed, 2> sky_offsets;
  std::optional<Storm> storm;
  std::optional<Destination> destination;  // Once an exit has been taken.
  std::uint32_t returned_actors = 0;       // So many of the first ids were here on the last visit.
};

}  // namespace mesquite::games::sector::hexen
