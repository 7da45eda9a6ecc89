// A client's conversation with a server: joining, hearing its messages, and sending commands and moves.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "games/quake3/client/client_state.hpp"
#include "games/quake3/client/handshake.hpp"
#include "games/quake3/client/link.hpp"
#include "games/quake3/client/move_log.hpp"
#include "games/quake3/common/environment.hpp"

namespace mesquite::games::quake3 {

// The player's own (name, rate, model and the rest), and those of the connection. Call it before settings are read.
void declare_client_variables(Cvars& cvars);

// Times are in milliseconds, on any clock that does not go backwards.
class Connection {
 public:
  using Listener = std::function<void(ByteSpan message, const News& news)>;

  // The environment must outlive it.
  Connection(Environment& environment, Link link);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  // Tells the server.
  ~Connection();

  // Takes what has arrived. Throws GameFault if the server drops the client, talks nonsense or falls silent.
  void receive(std::int64_t now, const Listener& listener);
  // Sends what is due. `moves` is null until a map is loaded. Throws GameFault.
  void send(std::int64_t now, const MoveLog* moves);
  // Reliably. Throws GameFault if too many are on their way.
  void add_command(std::string_view text);
  // While this is set, the server is asked for snapshots that stand alone.
  void refuse_deltas(bool refuses) { refuses_deltas_ = refuses; }

  const Handshake& handshake() const { return handshake_; }
  const ClientState& state() const { return state_; }
  bool is_local() const { return link_.is_local(); }
  // The last that it printed out of band, such as why it refuses.
  const std::string& server_remark() const { return server_remark_; }

 private:
  struct SentMessage {
    std::int64_t time = -1'000'000;
    std::int32_t last_move = 0;
    std::int32_t move_time = 0;  // The server's time in that move.
  };

  bool is_joined() const { return handshake_.phase() == Phase::AwaitingGameState; }
  void hear_out_of_band(ByteSpan datagram, std::int64_t now);
  void hear_message(ByteSpan message, std::int64_t now, const Listener& listener);
  void check_silence(std::int64_t now);
  std::int32_t ping_of(std::int32_t command_time, std::int64_t now) const;
  int pause_between_messages(bool has_moves) const;
  const SentMessage& sent_before(int messages) const;
  void transmit(std::int64_t now, const MoveLog* moves);

  Environment& environment_;
  Link link_;
  Handshake handshake_;
  Channel channel_;
  ClientState state_;
  std::int32_t server_id_ = 0;
  CommandLog commands_;
  std::int32_t acknowledged_command_ = 0;
  std::array<SentMessage, snapshots_kept> sent_;
  std::string sent_user_info_;
  std::optional<std::int64_t> last_heard_;
  bool refuses_deltas_ = false;
  std::string server_remark_;
};

}  // namespace mesquite::games::quake3
