// What a server keeps. A `Site` lasts as long as the server. A `Match` is one run of a game library: a new game or a
// restored one is made beside the old, and takes its place only when it has started.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/byte_writer.hpp"
#include "games/brush/doorkeeper.hpp"
#include "games/brush/random.hpp"
#include "games/quake2/library/cvars.hpp"
#include "games/quake2/library/game_library.hpp"
#include "games/quake2/library/tagged_memory.hpp"
#include "games/quake2/protocol/channel.hpp"
#include "games/quake2/protocol/messages.hpp"
#include "games/quake2/server/destination.hpp"
#include "games/quake2/server/saves.hpp"
#include "games/quake2/server/server.hpp"
#include "games/quake2/server/world.hpp"

namespace mesquite::games::quake2 {

struct Site {
  static constexpr std::size_t max_printed_size = std::size_t{1} << 20;

  std::shared_ptr<const Assets> assets;
  ServerOptions options;
  std::int64_t milliseconds = 0;
  brush::Doorkeeper doorkeeper;
  std::int32_t levels_opened = 0;

  std::vector<Packet> outbox;
  std::string printed;
  std::vector<std::string> requests;

  double seconds() const { return static_cast<double>(milliseconds) / 1000; }
  void print(std::string_view text) { printed += text.substr(0, max_printed_size - printed.size()); }
  void tell(const Peer& peer, std::string_view text) { outbox.push_back({peer, out_of_band(text)}); }
};

struct Client {
  enum class Phase : std::uint8_t { Free, Joining, Playing };

  struct SentFrame {
    message::Frame frame{.number = -1};
    std::int64_t sent_at = 0;
  };

  Phase phase = Phase::Free;
  Peer peer;
  std::uint16_t tag = 0;
  // A probe's player has none. What it would be sent reliably gathers in `events` until the next frame.
  std::optional<Channel> channel;
  std::int64_t heard_at = 0;
  std::int64_t sent_at = 0;

  std::string user_info;
  std::string name;
  int bytes_per_second = 0;
  int least_print_level = 0;

  UserCommand last_command;
  net::RateLimit moving_time;
  net::RateLimit orders;
  net::RateLimit changes;

  std::vector<Bytes> events;  // Unreliable messages for the next frame, in pieces that fit a packet.
  std::array<SentFrame, frame_history> frames;
  std::int32_t acknowledged_frame = -1;
  float ping = 0;
  std::array<int, 1000 / frame_milliseconds> recent_sizes{};
  std::uint8_t suppressed = 0;

  // What a packet holds beside its header.
  std::size_t room() const { return (peer ? max_packet_size : max_local_packet_size) - 16; }
};

struct Level {
  std::string command;  // What led here.
  Destination destination;
  World world;
  std::int32_t serial = 0;
  std::vector<std::string> config_strings = std::vector<std::string>(config::count);
  std::vector<EntityState> baselines;

  bool is_loading = true;
  bool has_air_control = false;
  bool has_been_entered = false;
  bool is_over = false;  // Of a cinematic.
  std::int32_t frame = 0;
  int milliseconds_into_frame = 0;

  bool is_map() const { return destination.kind == Destination::Kind::Map; }
};

struct Match {
  Match(Site& its_site, Cvars its_cvars);
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;
  ~Match();

  Site& site;
  Cvars cvars;
  std::vector<Client> clients;  // Client N is entity N + 1.
  std::optional<Level> level;
  Unit unit;
  Bytes checkpoint;

  // What the library's calls use.
  TaggedMemory memory;
  brush::Random random;
  ByteWriter written;
  std::vector<std::string> words;
  std::string arguments;
  std::string orders;  // For the console.

  std::optional<GameLibrary> game;  // A match without one only holds the variables for the next.
  std::int32_t library_checksum = 0;
  bool can_be_stopped = false;  // The library has started, and was not left by an exception.

  int slots() const { return static_cast<int>(clients.size()); }
  bool is_paused() const { return slots() == 1 && cvars.is_on("paused"); }
  abi::Entity& entity_of(const Client& client) const { return game->entities()[slot_of(client) + 1]; }
  int slot_of(const Client& client) const { return static_cast<int>(&client - clients.data()); }
};

struct ServerState {
  Site site;
  std::unique_ptr<Match> match;
};

}  // namespace mesquite::games::quake2
