// What Strife's lines do and demand, beyond Doom's movers and keys.
#pragma once

#include "games/sector/movers/line_specials.hpp"
#include "games/sector/strife/strife_world.hpp"

namespace mesquite::games::sector::strife {

// Each says whether anything came of it. A line that is walked over is not used up until something has.
using Errand = bool(Level& level, Actor& actor, LineId line, Side from);

// The tag is a map; a map times 100; and a map times 100 plus a spot to arrive at.
Errand exit_to_map, exit_to_hundreds, exit_to_spot, exit_forwards_to_spot;
Errand show_slides;
Errand teleport_unseen, teleport_arriving, convert_to_acolyte;
Errand split_door, split_door_to_highest, split_door_and_call, push_sliding_door, open_sliding_doors;
Errand shock, lift_force_fields;
Errand sound_alarm, sound_alarm_unless_jumping;
// By the communicator. The tag is the call's number; or that times 100, plus a quest that must be done first.
Errand call, call_if_forwards, call_after_quest, whisper, taunt_in_lair;
Errand change_song;
Errand free_prisoners, wreck_converter, finish_training;
// These wait for the quest that the front side's vertical offset numbers.
Errand quest_opens_door, quest_closes_door, quest_works_door, quest_lowers_floor, quest_lifts_force_fields;

// False, and the player is told why if they asked.
bool demand(Level& level, const LineSpecial& special, ThingTypeId item);

template <Thing item>
bool needs(Level& level, const Actor& /*actor*/, const LineSpecial& special) {
  return demand(level, special, item);
}

template <Weapon weapon>
bool armed_with(Level& level, const Actor& /*actor*/, const LineSpecial& /*special*/) {
  return world_of(level).player().owns[weapon];
}

using Lock = bool(Level& level, const Actor& actor, const LineSpecial& special);
Lock out_of_uniform, gates_are_down, jammed, retail_only;

}  // namespace mesquite::games::sector::strife
