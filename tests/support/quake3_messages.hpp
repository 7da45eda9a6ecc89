// A made-up Quake III server's messages, for tests and for the fuzzer's seeds.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/byte_writer.hpp"
#include "games/quake3/protocol/command_log.hpp"
#include "games/quake3/protocol/server_message.hpp"

namespace mesquite::test {

// In each snapshot, the player and one entity have moved on by a unit.
struct MadeUpServer {
  explicit MadeUpServer(std::string_view map = "hall") {
    state.config_strings[0] = "\\mapname\\" + std::string(map);
    state.config_strings[1] = "\\sv_serverid\\5";
    state.baselines[70] = {.number = 70, .type = 2, .model = 4};
    snapshot.server_time = 1000;
    snapshot.player.stats[0] = 100;
    snapshot.entities = {state.baselines[70]};
  }

  Bytes game_state() {
    state.numbers.last_command = commands.latest();
    return message([&](auto& out) { write_game_state(out, state.numbers, state.config_strings, state.baselines); });
  }

  // The commands come before it. An age of 0 makes it stand alone, and 1 a difference from the one before.
  Bytes next_snapshot(int age, const std::vector<std::string>& new_commands = {}) {
    const games::quake3::Snapshot older = snapshot;
    snapshot.server_time += frame_length;
    snapshot.entities[0].origin.y = ++snapshot.player.origin.x;
    return message([&](auto& out) {
      for (const std::string& command : new_commands) {
        commands.add(command);
        write_server_command(out, commands.latest(), command);
      }
      write_snapshot(out, snapshot, age > 0 ? &older : nullptr, age, state.baselines);
    });
  }

  Bytes message(auto&& write_parts) const {
    games::quake3::BitWriter out;
    out.i32(acknowledged_command);
    write_parts(out);
    write_part(out, games::quake3::ServerPart::End);
    return {out.bytes().begin(), out.bytes().end()};
  }

  games::quake3::GameState state;
  games::quake3::Snapshot snapshot;
  games::quake3::CommandLog commands;
  std::int32_t acknowledged_command = 0;
  int frame_length = 50;
};

inline Bytes quake3_demo_of(const std::vector<Bytes>& messages) {
  ByteWriter out;
  for (int number = 0; const Bytes& message : messages) out.u32(++number).u32(message.size()).append(message);
  return out.u32(-1).u32(-1).release();
}

inline std::vector<Bytes> made_up_match(int snapshots, MadeUpServer server = MadeUpServer()) {
  std::vector<Bytes> messages = {server.game_state(), server.next_snapshot(0, {"cs 5 \"five\"", "print hello"})};
  for (int i = 1; i < snapshots; ++i) messages.push_back(server.next_snapshot(1));
  return messages;
}

}  // namespace mesquite::test
