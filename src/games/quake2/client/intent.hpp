// A player's part in one step of live play.
#pragma once

#include <string>

#include "game/controls.hpp"
#include "games/quake2/protocol/states.hpp"

namespace mesquite::games::quake2 {

// A tenth of the server's frame, so that aim and movement follow the hand.
inline constexpr int step_milliseconds = 10;
inline constexpr double step_seconds = step_milliseconds / 1000.0;

struct Intent {
  float yaw_degrees = 0;  // Both are since the last step.
  float pitch_degrees = 0;
  std::int16_t forward = 0;
  std::int16_t right = 0;
  std::int16_t up = 0;
  Flags<CommandButton> buttons;
  std::uint8_t impulse = 0;
  bool levels_view = false;
  bool stands_still = false;
  std::string orders;
};

// The game has no buttons for weapons or the inventory, so those become orders.
Intent intent_of(const game::Controls& controls);

game::Command pack(const Intent& intent);
Intent unpack(const game::Command& command);

}  // namespace mesquite::games::quake2
