// What a moving box meets: the map, its moving parts, and other entities' boxes.
#pragma once

#include <cstdint>

#include "games/quake1/server/hull.hpp"
#include "games/quake1/server/server.hpp"

namespace mesquite::games::quake1 {

// Numbered as programs pass them.
enum class Obstacles : std::int32_t {
  All,
  MapOnly,     // With its doors and lifts.
  ForMissile,  // Monsters count as larger.
};

// The mover meets neither itself, its owner, nor what it owns.
Trace sweep(Server& server, Entity mover, const Box& box, Vec3 start, Vec3 end, Obstacles obstacles = Obstacles::All);

// Against one part of a map alone, which stands at `origin`.
Trace sweep_model(const Model& model, Vec3 origin, const Box& box, Vec3 start, Vec3 end);

// Of an entity's own box, from where it is.
Trace sweep_to(Server& server, Entity mover, Vec3 end, Obstacles obstacles = Obstacles::All);

bool is_stuck(Server& server, Entity entity);

// Of the map alone. A current counts as water.
std::int32_t contents_at(const Server& server, Vec3 point);

constexpr bool is_liquid(std::int32_t found) { return found <= contents::water; }

}  // namespace mesquite::games::quake1
