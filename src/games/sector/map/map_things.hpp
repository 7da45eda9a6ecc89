// Reading a map's list of things, as far as the games agree.
#pragma once

#include <set>

#include "games/sector/level.hpp"

namespace mesquite::games::sector {

inline constexpr int deathmatch_start = 11;

// None for an unknown number.
ThingTypeId type_numbered(const Level& level, int editor_number);

bool suits_skill(Skill skill, const MapThing& thing);
// By its skills, and whether it is only for network games.
bool is_meant_for(const Mode& mode, const MapThing& thing);
// As a monster when there are to be none, or by its flag in a deathmatch.
bool is_left_out(const Level& level, ThingTypeId type);

// Starts it at a random point of its first frame, sets its ambush, and counts it in the level's totals.
void finish_placing(Level& level, Actor& actor, const MapThing& thing);

void warn_of_unknown_things(const Level& level, const std::set<int>& editor_numbers, const Diagnostics& warn);
// Throws DataError if the map has had no place for this player, or has none for a deathmatch.
void require_start(const Level& level, const Player& player);

}  // namespace mesquite::games::sector
