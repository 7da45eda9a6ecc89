// All that Hexen's maps, scripts and session ask of its things.
#pragma once

#include "games/sector/hexen/party.hpp"
#include "games/sector/hexen/tables/tables.hpp"

namespace mesquite::games::sector::hexen {

// actor_turn.cpp. For run_thinkers.
int actor_turn(Level& level, Actor& actor);
// The wand's and the firestorm's shots move in a way of their own. A map that is left forgets them.
bool is_darting(const Actor& actor);
inline bool is_stored_in_hub(const Actor& actor) { return !is_darting(actor); }

// population.cpp. It leaves out what is not for this game, skill or class. False if the type is unknown.
bool spawn_map_thing(Level& level, const MapThing& thing);
// With nothing, if it awaits rebirth.
void spawn_player(Level& level, Player& player, const MapThing& start);
// Keys and wings are of no use beyond their hub.
void leave_map(Level& level, Player& player, bool leaving_hub);

// For a loaded game.
bool things_are_sound(const Level& level);

// player_turn.cpp
void take_turn(Level& level, Player& player);
// Half as hard on ice.
void push_player(Level& level, Player& player, Angle direction, Fixed speed);

// using.cpp. True if a line or thing ahead takes that puzzle item. It counts from 0.
bool use_puzzle_item(Level& level, Player& player, int kind);

// artifacts.cpp. From the inventory, if it is there.
void use_artifact(Level& level, Player& player, Artifact artifact);

// teleporting.cpp. Without fog it keeps its angle and speed, too.
enum class Fog : std::uint8_t { Without, With };
bool teleport_to(Level& level, Actor& actor, Point position, Angle facing, Fog fog);

// switching.cpp. False if it is not a thing that can be switched.
bool activate(Level& level, Actor& actor);
bool deactivate(Level& level, Actor& actor);

// ambience.cpp
void remove_bridge(Level& level, Actor& bridge);

// deaths.cpp. For a map that is returned to.
void list_corpses(Level& level);

// pickups.cpp
std::string_view key_name(KeyId key);

// tables.cpp. None for a number beyond the table.
ThingTypeId thing_for_spawn_number(int number);

}  // namespace mesquite::games::sector::hexen
