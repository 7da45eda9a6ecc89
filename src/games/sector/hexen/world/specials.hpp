// Setting off specials: by a line, by a thing's death or pickup, or by a script.
#pragma once

#include <cstdint>

#include "games/sector/hexen/world/world.hpp"
#include "games/sector/level.hpp"

namespace mesquite::games::sector::hexen {

struct Trigger {
  Actor* actor = nullptr;
  LineId line;
  Side side = Side::Front;
};

// In the order that a line's flags number them.
enum class Activation : std::uint8_t { PlayerCross, Use, MonsterCross, Impact, Push, MissileCross };

inline Activation activation_of(const Level& level, LineId line) {
  constexpr int shift = 10;
  return static_cast<Activation>(level.wall(line).flags.bits >> shift & 7);
}

const Arguments& args_of(const Level& level, LineId line);

// Whether it did anything. An unknown number does nothing.
bool run_special(Level& level, int special, Arguments args, Trigger trigger);

// False if the line is not one for this actor to set off in this way.
bool activate_line(Level& level, Actor& actor, LineId line, Side side, Activation how);

// For another map than this one or 0, it starts on the players' next coming there. False if it is already under way.
bool start_script(Level& level, int number, int map, const vm::acs::Parameters& parameters, Trigger trigger);

// Around each thing of the tid in the last argument.
bool start_quake(Level& level, Arguments args);

// The map ends with this tic, unless there is no such map to go to.
void head_for(Level& level, const Destination& destination);

// Secrets and currents.
void feel_sector(Level& level, Player& player);

// For the Rules.
Fate run_task(Level& level, OwnThinker thinker);
void list_remembered_by_world(const Level& level, std::vector<ActorId>& actors);

}  // namespace mesquite::games::sector::hexen
