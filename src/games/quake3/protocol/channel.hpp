// One end of a connection: it numbers messages, cuts long ones into fragments, and drops what is late or forged.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/bytes.hpp"
#include "games/quake3/protocol/command_log.hpp"

namespace mesquite::games::quake3 {

enum class Dialect : std::uint8_t {
  Legacy,   // Messages are scrambled: Quake III 1.32's protocol 68, and OpenArena's 71.
  Checked,  // Each datagram proves that its sender knows the challenge: ioquake3's 71.
};

inline constexpr int checked_protocol = 71;

// Of the number in a `connect`, for a game whose own protocol is that (Edition::protocol). A server offers
// checked_protocol in its `challengeResponse`, which is OpenArena's own number too, and so means Legacy there.
constexpr std::optional<Dialect> dialect_of(int protocol, int legacy_protocol) {
  if (protocol == legacy_protocol) return Dialect::Legacy;
  return protocol == checked_protocol ? std::optional(Dialect::Checked) : std::nullopt;
}

// The number by which a server knows a client whose port a router has changed. Nothing if the datagram is too short.
std::optional<std::uint16_t> qport_of(ByteSpan from_client);

class Channel {
 public:
  enum class End : std::uint8_t { Client, Server };

  Channel() = default;
  Channel(End end, Dialect dialect, std::int32_t challenge, std::uint16_t qport)
      : end_(end), dialect_(dialect), challenge_(challenge), qport_(qport) {}

  // The datagrams of one whole message, to be sent in order, at once or over time. `received` holds the commands that
  // came from the other end, since the one that the message acknowledges is the key to its scrambling.
  std::vector<Bytes> send(ByteSpan message, const CommandLog& received);
  // The message that the datagram completes, if it does. Any bytes may be given. `sent` holds this end's own commands.
  std::optional<Bytes> receive(ByteSpan datagram, const CommandLog& sent);

  // The number that the next message sent will have. The first is 1.
  std::int32_t next_outgoing() const { return next_outgoing_; }
  // That of the last whole message received.
  std::int32_t last_incoming() const { return last_incoming_; }
  std::uint16_t qport() const { return qport_; }

 private:
  std::uint32_t proof_for(std::int32_t number) const;
  void scramble(Bytes& message, End sender, std::int32_t number, const CommandLog& acknowledged) const;
  bool gather(std::int32_t number, ByteSpan fragment);

  End end_ = End::Client;
  Dialect dialect_ = Dialect::Legacy;
  std::int32_t challenge_ = 0;
  std::uint16_t qport_ = 0;
  std::int32_t next_outgoing_ = 1;
  std::int32_t last_incoming_ = 0;
  std::int32_t gathered_number_ = 0;
  Bytes gathered_;
};

}  // namespace mesquite::games::quake3
