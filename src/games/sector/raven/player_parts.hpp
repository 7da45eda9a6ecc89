// Arriving, looking, flying and carrying artifacts: the parts of a player's life that Raven's games share.
#pragma once

#include "games/sector/motion/player_motion.hpp"
#include "games/sector/raven/raven_rules.hpp"

namespace mesquite::games::sector::raven {

// A command's gestures are two signed halves: looking, and above it flying. This value centres, or lands.
inline constexpr int to_centre = -8;
// As a command's item, it only moves the view's cursor on.
inline constexpr int next_artifact = 0xff;

// Whether there is room there for that body, as if it were infinitely tall. If there is, a fog appears.
bool claim_start(Level& level, Actor& body, const MapThing& start);
// For one who has changed shape.
void inhabit(Level& level, Player& player, Actor& body, int health);

// Turns the body, and notes in Lingering whether it stands on anything. True if it does, or flies.
bool turn_and_find_footing(Level& level, Player& player);
// All that follows the push: starting to run, looking and flying.
void finish_driving(Level& level, Player& player);

void start_flying(Actor& body);
void stop_flying(Actor& body);

// As place_eyes, lower for one who wades or is morphed.
void set_eyes(Level& level, Player& player);
// For the dead. A head that has come off looks up from where it lands.
void sink_eyes(Player& player);
void roll_eyes_up(const Level& level, Player& player);

// The light of a torch, as a fixed colour map. The original's flicker was by chance, but not the game's own.
int torch_colour_map(const Level& level, int tics_left);

int count_of(const Gear& gear, int artifact);
// False if it already has `most`. A new kind goes before any whose number is at least `first_kept_last`.
bool add_artifact(Gear& gear, int artifact, int most, int first_kept_last = 256);
// One, if it has any.
void remove_artifact(Gear& gear, int artifact);
// For a loaded game.
bool is_sound(const Gear& gear, int artifact_count);

}  // namespace mesquite::games::sector::raven
