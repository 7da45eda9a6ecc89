// The thinkers that work on sectors: doors, lifts, floors, ceilings and lights. Their kinds are data, in styles.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "games/sector/definitions.hpp"
#include "games/sector/map/geometry.hpp"

namespace mesquite::games::sector {

using MoverId = Id<struct MoverTag>;

enum class Fate : std::uint8_t { Continues, Finished };

// True on reaching zero. A count that starts at or below zero never gets there, and some maps rely on it.
template <class Count>
bool count_down(Count& count) {
  count = static_cast<Count>(wrapping_subtract(count, 1));
  return count == 0;
}

// What a moving floor or ceiling does to something that it squeezes.
enum class Crush : std::uint8_t { Yields, HurtsAndYields, Hurts, Count };

struct DoorStyle {
  enum class Cycle : std::uint8_t { Open, Close, OpenThenClose, CloseThenOpen, OpenLater, Count };

  Cycle cycle = Cycle::OpenThenClose;
  Fixed speed;
  int wait_tics = 0;
  SoundId opening_sound = no_sound;
  SoundId closing_sound = no_sound;
  SoundId closed_sound = no_sound;
  bool yields = true;  // To someone underneath. One that only closes never does.
};

struct Door {
  enum class Phase : std::uint8_t { Opening, Closing, WaitingToOpen, WaitingToClose, Count };

  SectorId sector;
  DoorStyle style;
  Fixed open_height;
  Phase phase = Phase::Opening;
  int tics_left = 0;
};

void fields(auto& archive, Door& door) {
  DoorStyle& style = door.style;
  archive(door.sector, style.cycle, style.speed, style.wait_tics, style.opening_sound, style.closing_sound,
          style.closed_sound, door.open_height, door.phase, door.tics_left);
  archive.since(2, style.yields, true);
}

struct Lift {
  enum class Phase : std::uint8_t { Rising, Sinking, Waiting, Count };

  SectorId sector;
  Fixed speed;
  Fixed low;
  Fixed high;
  int wait_tics = 0;
  bool perpetual = false;  // Otherwise it is finished at the top.
  bool grinds = false;
  Phase phase = Phase::Rising;
  int tics_left = 0;
  bool halted = false;
  bool ends_low = false;  // In place of ending at the top.
};

void fields(auto& archive, Lift& lift) {
  archive(lift.sector, lift.speed, lift.low, lift.high, lift.wait_tics, lift.perpetual, lift.grinds, lift.phase,
          lift.tics_left, lift.halted);
  archive.since(2, lift.ends_low, false);
}

// A floor's look and its effect on those who stand there.
struct Ground {
  scene::FlatId flat;
  std::int16_t special = 0;
};

void fields(auto& archive, Ground& ground) { archive(ground.flat, ground.special); }

struct MovingFloor {
  SectorId sector;
  bool rises = true;
  Fixed speed;
  Fixed goal;
  Crush crush = Crush::Yields;
  std::optional<Ground> on_arrival;
  bool is_stair = false;
};

void fields(auto& archive, MovingFloor& floor) {
  archive(floor.sector, floor.rises, floor.speed, floor.goal, floor.crush, floor.on_arrival);
  archive.since(2, floor.is_stair, false);
}

struct CeilingStyle {
  enum class Cycle : std::uint8_t { Rise, Descend, Pound, Count };

  Cycle cycle = Cycle::Descend;
  Fixed speed;
  Fixed clearance;  // Above the floor, at its lowest.
  bool slows_when_blocked = false;
  bool silent = false;
  std::optional<Crush> crush;  // Otherwise one that pounds hurts, and the rest yield.
};

struct MovingCeiling {
  SectorId sector;
  CeilingStyle style;
  Fixed low;
  Fixed high;
  Fixed speed;
  bool rising = false;
  bool halted = false;
};

void fields(auto& archive, MovingCeiling& ceiling) {
  CeilingStyle& style = ceiling.style;
  archive(ceiling.sector, style.cycle, style.speed, style.clearance, style.slows_when_blocked, style.silent,
          ceiling.low, ceiling.high, ceiling.speed, ceiling.rising, ceiling.halted);
  archive.since(2, style.crush, {});
}

struct Light {
  enum class Pattern : std::uint8_t { Faulty, Strobe, Fire, GlowDown, GlowUp, Count };

  SectorId sector;
  Pattern pattern = Pattern::Faulty;
  std::int16_t dark = 0;
  std::int16_t bright = 0;
  std::int16_t dark_tics = 0;  // Of a strobe.
  std::int16_t tics_left = 0;  // Less those of a nap.

  bool glows() const { return pattern == Pattern::GlowDown || pattern == Pattern::GlowUp; }
};

void fields(auto& archive, Light& light) {
  archive(light.sector, light.pattern, light.dark, light.bright, light.dark_tics, light.tics_left);
}

// Stands in the list for one of a game's own kinds. The game keeps its data, and Rules::think gives it its turn.
struct OwnThinker {
  std::uint32_t index = 0;
  std::optional<SectorId> sector;  // The one that it keeps busy.
};

void fields(auto& archive, OwnThinker& thinker) { archive(thinker.index, thinker.sector); }

using Mover = std::variant<Door, Lift, MovingFloor, MovingCeiling, Light, OwnThinker>;

// A pressed switch that will spring back.
struct PressedSwitch {
  enum class Part : std::uint8_t { Upper, Middle, Lower, Count };

  LineId line;
  Part part = Part::Upper;
  scene::TextureId released;
  int tics_left = 0;
};

void fields(auto& archive, PressedSwitch& pressed) {
  archive(pressed.line, pressed.part, pressed.released, pressed.tics_left);
}

}  // namespace mesquite::games::sector
