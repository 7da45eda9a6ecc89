// All that a server knows. The files beside this one each work on it for one purpose.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "games/quake3/bots/bot_library.hpp"
#include "games/quake3/common/environment.hpp"
#include "games/quake3/protocol/channel.hpp"
#include "games/quake3/protocol/server_message.hpp"
#include "games/quake3/server/game_module.hpp"
#include "games/quake3/server/gate.hpp"
#include "games/quake3/server/visible_entities.hpp"
#include "games/quake3/server/world.hpp"
#include "net/rate_limit.hpp"

namespace mesquite::games::quake3 {

// The way to a client that is spoken to in datagrams.
struct Line {
  struct Sent {
    std::int32_t number = 0;
    std::int64_t time = 0;
    std::optional<int> round_trip;
    std::optional<Snapshot> snapshot;
  };

  Sent& record_of(std::int32_t message) { return sent[static_cast<std::uint32_t>(message) % sent.size()]; }

  Peer peer;
  std::int32_t challenge = 0;
  Channel channel;
  CommandLog received;
  std::array<Sent, snapshots_kept> sent;
  std::int32_t game_state_message = -1;
  std::int32_t delta_message = 0;  // The one that the next snapshot may be a difference from.
  bool is_proved_pure = false;

  std::int64_t joined_at = 0;
  std::int64_t heard_at = 0;
  std::int64_t next_snapshot_at = 0;
  std::int64_t clear_at = 0;  // When all that has been sent will have been paid for, at its rate.
  bool was_delayed = false;
  int rate = 0;  // In bytes a second.
  int snapshot_milliseconds = 0;

  net::RateLimit messages;
  net::RateLimit commands;
  net::RateLimit info_changes;
  bool has_new_info = false;
};

struct Client {
  enum class Phase : std::uint8_t {
    Free,
    Leaving,    // It is told so for a moment longer.
    Connected,  // It has yet to be sent the game's state.
    Loading,
    Playing,
  };

  bool is_present() const { return phase >= Phase::Connected; }

  int number = 0;
  Phase phase = Phase::Free;
  bool is_bot = false;
  std::unique_ptr<Line> line;  // Null for a bot, and for a puppet.
  std::string user_info;
  std::string name;
  int ping = 0;
  UserCommand last_move;

  CommandLog commands;
  std::int32_t commands_acknowledged = 0;
  bool has_overflowed = false;
  std::bitset<max_config_strings> missed_strings;  // Changed while it was loading.

  Sight sight;
  std::int32_t sight_time = -1;
};

struct Level {
  explicit Level(std::shared_ptr<const CollisionMap> collision) : map(std::move(collision)) {}

  std::string name;
  std::shared_ptr<const CollisionMap> map;
  std::vector<std::string> config_strings = std::vector<std::string>(max_config_strings);
  std::vector<EntityState> baselines = std::vector<EntityState>(max_entities);
  std::int32_t checksum_feed = 0;
  bool is_pure = false;
  bool is_announced = false;  // Whether clients are told as config strings change.
  int game_type = 0;

  // Clients name the id that they know, which goes up with each restart.
  std::int32_t first_id = 0;
  std::optional<std::int32_t> restart_time;

  // These two are made afresh by a restart.
  std::unique_ptr<World> world;
  std::unique_ptr<GameModule> game;
};

struct ServerState {
  explicit ServerState(Environment& shared);

  GameModule& game() const { return *level->game; }
  World& world() const { return *level->world; }
  double seconds() const { return static_cast<double>(clock) / 1000; }

  Environment& environment;
  Cvars& cvars;
  const Cvar& frame_rate;
  const Cvar& timeout;
  const Cvar& kill_request;
  const Cvar& client_pause;

  Gate gate;
  std::vector<Client> clients;
  std::unique_ptr<bots::BotLibrary> bots;
  std::unique_ptr<Level> level;

  std::int64_t clock = 0;  // Milliseconds, which go on while the game is paused.
  std::int32_t time = 0;   // The game's.
  int unspent_milliseconds = 0;
  std::int32_t id = 0;
  std::uint8_t restart_toggle = 0;
  int maps_started = 0;
  std::int64_t next_heartbeat_at = 0;
};

}  // namespace mesquite::games::quake3
