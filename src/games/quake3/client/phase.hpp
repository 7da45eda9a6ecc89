// How far a client has come on its way into a game.
#pragma once

#include <cstdint>

namespace mesquite::games::quake3 {

inline constexpr std::uint16_t usual_server_port = 27960;

// The menus' module fixes these numbers.
enum class Phase : std::uint8_t {
  Disconnected = 1,
  AskingForChallenge = 3,
  AskingToConnect,
  AwaitingGameState,
  Loading,
  AwaitingSnapshot,
  Active,
};

}  // namespace mesquite::games::quake3
