// What a client sends: what it has received, its commands that are not yet acknowledged, and its latest moves.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "base/bytes.hpp"
#include "games/quake3/protocol/bit_stream.hpp"
#include "games/quake3/protocol/command_log.hpp"
#include "games/quake3/state.hpp"

namespace mesquite::games::quake3 {

inline constexpr std::size_t max_moves_in_message = 32;

struct ClientMessage {
  struct Command {
    std::int32_t number = 0;
    std::string text;

    friend bool operator==(const Command&, const Command&) = default;
  };

  std::int32_t server_id = 0;     // From the system info that the client has.
  std::int32_t last_message = 0;  // Of the server's. Neither number is checked here.
  std::int32_t last_command = 0;
  std::vector<Command> commands;
  bool allows_delta = false;  // From the snapshot in `last_message`. It is sent only with moves.
  std::vector<UserCommand> moves;
  // It was read only in part, and has no moves. That is no attack: it happens when the ends differ on the last command,
  // as they may across a change of map. The three numbers are good all the same, or zero.
  bool is_damaged = false;

  friend bool operator==(const ClientMessage&, const ClientMessage&) = default;
};

// Moves are keyed by the map's checksum feed, and by the server's command that the message acknowledges.
void write_client_message(BitWriter& out, const ClientMessage& message, std::int32_t checksum_feed,
                          const CommandLog& server_commands);
// Any bytes may be given.
ClientMessage read_client_message(ByteSpan bytes, std::int32_t checksum_feed, const CommandLog& server_commands);

}  // namespace mesquite::games::quake3
