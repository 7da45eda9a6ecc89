// Hexen's own thinkers. They take their turns among the actors, in order of creation.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "games/sector/actor.hpp"
#include "games/sector/hexen/world/polyobject_shapes.hpp"
#include "vm/acs/machine.hpp"

namespace mesquite::games::sector::hexen {

using TaskId = Id<struct TaskTag>;

// It was stopped by another, and leaves the list on its next turn.
struct Cancelled {};
void fields(auto& /*archive*/, Cancelled& /*task*/) {}

enum class Way : std::uint8_t { Down, Nowhere, Up, Count };

struct DoorTask {
  SectorId sector;
  Way way = Way::Up;
  bool closes_again = false;
  Fixed speed;
  Fixed open_height;
  int wait_tics = 0;
  int tics_left = 0;
};

void fields(auto& archive, DoorTask& door) {
  archive(door.sector, door.way, door.closes_again, door.speed, door.open_height, door.wait_tics, door.tics_left);
}

struct LiftTask {
  SectorId sector;
  Way way = Way::Down;
  Way last_way = Way::Nowhere;  // It is done on arriving that way.
  Fixed speed;
  Fixed low;
  Fixed high;
  int wait_tics = 0;
  int tics_left = 0;
};

void fields(auto& archive, LiftTask& lift) {
  archive(lift.sector, lift.way, lift.last_way, lift.speed, lift.low, lift.high, lift.wait_tics, lift.tics_left);
}

struct FloorTask {
  SectorId sector;
  Way way = Way::Up;
  Fixed speed;
  Fixed goal;
  std::optional<std::uint8_t> crush_damage;
  // A stair may rest at each step's height, and may go back after a time.
  std::uint8_t rest_tics = 0;
  std::uint8_t rest_left = 0;
  Fixed next_rest;
  Fixed step;
  std::uint8_t tics_to_return = 0;
  Fixed home;
};

void fields(auto& archive, FloorTask& floor) {
  archive(floor.sector, floor.way, floor.speed, floor.goal, floor.crush_damage, floor.rest_tics, floor.rest_left,
          floor.next_rest, floor.step, floor.tics_to_return, floor.home);
}

struct CeilingTask {
  enum class Cycle : std::uint8_t { OneWay, DownAndUp, Endless, Count };

  SectorId sector;
  Way way = Way::Down;
  Cycle cycle = Cycle::OneWay;
  Fixed speed;
  Fixed low;
  Fixed high;
  std::uint8_t crush_damage = 0;
};

void fields(auto& archive, CeilingTask& ceiling) {
  archive(ceiling.sector, ceiling.way, ceiling.cycle, ceiling.speed, ceiling.low, ceiling.high, ceiling.crush_damage);
}

// Floor and ceiling move together or apart, and arrive at once.
struct PillarTask {
  SectorId sector;
  bool closes = true;
  Fixed floor_goal;
  Fixed ceiling_goal;
  Fixed floor_speed;
  Fixed ceiling_speed;
  std::uint8_t crush_damage = 0;
};

void fields(auto& archive, PillarTask& pillar) {
  archive(pillar.sector, pillar.closes, pillar.floor_goal, pillar.ceiling_goal, pillar.floor_speed,
          pillar.ceiling_speed, pillar.crush_damage);
}

struct WaggleTask {
  enum class Phase : std::uint8_t { Swelling, Steady, Dying, Count };

  SectorId sector;
  Phase phase = Phase::Swelling;
  Fixed home;
  Fixed position;  // In a wave of 64.
  Fixed speed;
  Fixed scale;
  Fixed full_scale;
  Fixed growth;
  int tics_left = forever;
};

void fields(auto& archive, WaggleTask& waggle) {
  archive(waggle.sector, waggle.phase, waggle.home, waggle.position, waggle.speed, waggle.scale, waggle.full_scale,
          waggle.growth, waggle.tics_left);
}

struct LightTask {
  enum class Pattern : std::uint8_t { Fade, Glow, Flicker, Strobe, Count };

  SectorId sector;
  Pattern pattern = Pattern::Fade;
  std::uint8_t bright = 0;  // Where a fade ends.
  std::uint8_t dark = 0;
  bool rises = false;
  Fixed step;
  std::uint8_t bright_tics = 0;
  std::uint8_t dark_tics = 0;
  std::uint8_t tics_left = 0;
};

void fields(auto& archive, LightTask& light) {
  archive(light.sector, light.pattern, light.bright, light.dark, light.rises, light.step, light.bright_tics,
          light.dark_tics, light.tics_left);
}

struct PhasedLightTask {
  SectorId sector;
  std::uint8_t base = 0;
  std::uint8_t phase = 0;
};

void fields(auto& archive, PhasedLightTask& light) { archive(light.sector, light.base, light.phase); }

// Speeds and distances are Fixed::raw for a slide, and Angle::raw for a turn.
struct PolyobjectTask {
  PolyobjectId polyobject;
  bool turns = false;
  std::int32_t speed = 0;
  std::int32_t left = 0;
  Angle heading;
  Point velocity;
  // A door waits and then comes back.
  bool is_door = false;
  bool is_closing = false;
  std::int32_t distance = 0;
  std::uint8_t wait_tics = 0;
  std::uint8_t tics_left = 0;
};

void fields(auto& archive, PolyobjectTask& task) {
  archive(task.polyobject, task.turns, task.speed, task.left, task.heading, task.velocity, task.is_door,
          task.is_closing, task.distance, task.wait_tics, task.tics_left);
}

struct ScriptTask {
  vm::acs::ThreadId thread;
  ActorId activator;
  std::optional<LineId> line;
  bool from_back = false;
};

void fields(auto& archive, ScriptTask& script) {
  archive(script.thread, script.activator, script.line, script.from_back);
}

using Task = std::variant<Cancelled, DoorTask, LiftTask, FloorTask, CeilingTask, PillarTask, WaggleTask, LightTask,
                          PhasedLightTask, PolyobjectTask, ScriptTask>;

}  // namespace mesquite::games::sector::hexen
