// One peer's side of a connection: reliable messages, sent a piece at a time until each is acknowledged, and
// unreliable ones, of which only the newest count. It sees packets and a time, but no socket.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "base/bytes.hpp"

namespace mesquite::games::quake1 {

inline constexpr std::size_t max_reliable_size = 64000;

// Packets outside any connection, for joining and asking about a server.
namespace control {

enum class Code : std::uint8_t { Connect = 1, AskServer = 2, Accept = 0x81, Reject = 0x82, ServerInfo = 0x83 };

inline constexpr std::uint16_t default_port = 26000;
inline constexpr std::uint8_t version = 3;
// After a request to connect and its acceptance, this asks for and grants 16-bit aim.
inline constexpr std::uint8_t proquake = 1;

Bytes pack(Code code, ByteSpan body);
// Nothing if it is no such packet.
std::optional<std::pair<Code, ByteSpan>> unpack(ByteSpan packet);

}  // namespace control

class Channel {
 public:
  bool is_ready_for_reliable() const { return unsent_.empty(); }
  bool has_been_answered() const { return next_piece_ > 0; }

  // Only when it is ready.
  void send_reliable(Bytes message);
  void send_unreliable(ByteSpan message);

  // Gives the message that this packet completes, if any. Malformed packets are ignored.
  std::optional<Bytes> receive(ByteSpan packet);

  // What should be sent now. `now` is in seconds.
  std::vector<Bytes> take_packets(double now);

 private:
  void queue(std::uint32_t flags, std::uint32_t sequence, ByteSpan body);
  std::optional<Bytes> receive_piece(std::uint32_t sequence, ByteSpan body, bool is_last);

  std::vector<Bytes> packets_;
  Bytes unsent_;  // Its first piece is the one on its way.
  std::optional<double> piece_sent_at_;
  std::uint32_t next_piece_ = 0;
  std::uint32_t next_unreliable_ = 0;

  Bytes received_;
  std::uint32_t expected_piece_ = 0;
  std::uint32_t expected_unreliable_ = 0;
};

}  // namespace mesquite::games::quake1
