// From a player's controls to Strife's tic command, and what its two extra bytes mean.
#pragma once

#include "formats/strife/demo.hpp"
#include "game/controls.hpp"
#include "games/sector/strife/strife_world.hpp"

namespace mesquite::games::sector::strife {

using formats::strife::Extra;

// How far a key looks up or down in a tic, in rows of the screen.
inline constexpr int look_step = 6;

inline Flags<Extra> extras_of(const TicCommand& command) { return Flags<Extra>::from_bits(command.gestures); }
inline std::uint8_t argument_of(const TicCommand& command) { return command.item & 0xff; }
// The mouse's look, in rows. No demo can hold it.
inline int free_look_of(const TicCommand& command) { return static_cast<std::int8_t>(command.item >> 8); }

// An item is its ThingTypeId, and a look step is a row. In a conversation, only a weapon's key counts, as the reply
// of that number. With a `turn_step` above 1, it is a command that a demo can hold.
TicCommand command_for(const World& world, const game::Controls& controls, int turn_step);

}  // namespace mesquite::games::sector::strife
