// All that a server has told its client, live or in a demo. It is a value, and copies share their larger parts.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/bytes.hpp"
#include "games/quake3/client/config_strings.hpp"
#include "games/quake3/protocol/command_log.hpp"
#include "games/quake3/protocol/server_message.hpp"

namespace mesquite::games::quake3 {

// Of messages or commands missed in a row. A module counts through them one by one.
inline constexpr int max_numbers_skipped = 100'000;

struct ReceivedSnapshot : Snapshot {
  std::int32_t message = 0;
  std::int32_t last_command = 0;  // Of those that had arrived with it.
  std::int32_t ping = 0;
};

// What one message brought.
struct News {
  std::int32_t acknowledged_command = 0;  // Of the client's.
  bool has_game_state = false;
  bool has_snapshot = false;
  bool snapshot_stands_alone = false;
  bool changes_system_info = false;
  std::optional<std::string> farewell;  // The server has dropped the client, for this reason if any.
};

class ClientState {
 public:
  // From the time of the last move that the server has run.
  using PingOf = std::function<std::int32_t(std::int32_t command_time)>;

  // Any bytes may be given. Throws GameFault, after which no more should be.
  News receive(std::int32_t number, ByteSpan message, const PingOf& ping_of = {});

  // One for each map, as a rule.
  int game_states() const { return game_states_; }
  // These three are of the latest game state.
  std::int32_t client() const { return numbers_.client; }
  std::int32_t checksum_feed() const { return numbers_.checksum_feed; }
  Baselines baselines() const { return baselines_ ? Baselines(*baselines_) : Baselines(); }

  // With every command so far applied.
  const ConfigStrings& config_strings() const { return config_strings_; }
  std::string_view server_info(std::string_view key) const;
  std::string_view system_info(std::string_view key) const;
  const CommandLog& commands() const { return commands_; }

  std::int32_t last_message() const { return last_message_; }
  // Null if there has been none since the game state.
  const ReceivedSnapshot* latest_snapshot() const { return latest_.get(); }
  // Null if that message had none, or is too old.
  const ReceivedSnapshot* snapshot_in(std::int32_t message) const;

 private:
  void receive_command(BitReader& in, News& news);
  void receive_game_state(BitReader& in, News& news);
  void receive_snapshot(BitReader& in, News& news, const PingOf& ping_of);

  int game_states_ = 0;
  GameStateNumbers numbers_;
  std::shared_ptr<const std::vector<EntityState>> baselines_;
  ConfigStrings config_strings_;
  CommandLog commands_;
  std::int32_t last_message_ = 0;
  std::array<std::shared_ptr<const ReceivedSnapshot>, snapshots_kept> snapshots_;
  std::shared_ptr<const ReceivedSnapshot> latest_;
};

}  // namespace mesquite::games::quake3
