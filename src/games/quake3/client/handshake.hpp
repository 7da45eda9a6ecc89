// Asking a server for a challenge, and then to be let in.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "games/quake3/assets.hpp"
#include "games/quake3/client/phase.hpp"
#include "games/quake3/common/words.hpp"
#include "games/quake3/protocol/channel.hpp"

namespace mesquite::games::quake3 {

class Handshake {
 public:
  // A server in the same program needs no challenge.
  Handshake(Edition edition, bool is_local);

  // AwaitingGameState once it is done.
  Phase phase() const { return phase_; }
  // At this phase.
  int requests_sent() const { return requests_sent_; }
  int protocol() const { return protocol_; }

  // The datagram to send, if one is due.
  std::optional<Bytes> request(std::int64_t now, std::string user_info);
  // Of an out-of-band line. Gives the channel if that was the server's consent.
  std::optional<Channel> hear(const Words& answer);

 private:
  void hear_challenge(const Words& answer);

  Edition edition_;
  Phase phase_ = Phase::AskingToConnect;
  int protocol_;
  std::int32_t challenge_ = 0;  // Our own at first, which the server repeats to show that it heard us.
  std::uint16_t qport_ = 0;
  int requests_sent_ = 0;
  std::int64_t next_request_ = 0;
};

}  // namespace mesquite::games::quake3
