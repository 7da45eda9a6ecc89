// Lights that blink, flicker and glow, and those that lines switch.
#pragma once

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

inline constexpr int fast_strobe_tics = 15;
inline constexpr int slow_strobe_tics = 35;

enum class Timing : std::uint8_t { Random, InStep };

// Each clears the sector's special.
void start_faulty_light(Level& level, SectorId sector);
void start_strobe(Level& level, SectorId sector, int dark_tics, Timing timing);
void start_firelight(Level& level, SectorId sector);
void start_glow(Level& level, SectorId sector);

void set_lights(Level& level, int tag, int light);
void brighten_to_neighbours(Level& level, int tag);
void dim_to_neighbours(Level& level, int tag);

Fate think(Light& light, Level& level);

}  // namespace mesquite::games::sector
