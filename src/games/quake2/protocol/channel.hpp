// One peer's side of a connection. Each packet has a reliable part, which is sent again until it is acknowledged, and
// an unreliable one. It sees packets, but no socket and no clock.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string_view>

#include "base/bytes.hpp"

namespace mesquite::games::quake2 {

inline constexpr std::uint16_t default_port = 27910;
inline constexpr std::size_t max_packet_size = 1400;
inline constexpr std::size_t max_local_packet_size = 0x8000;  // Within one process, where nothing need be left out.
inline constexpr std::size_t max_reliable_backlog = std::size_t{256} << 10;

// Text outside any connection, for joining and for asking about a server.
Bytes out_of_band(std::string_view text);
// Nothing if it is no such packet.
std::optional<std::string_view> out_of_band_text(ByteSpan packet);

// The number by which a client's packet is known when a router has changed its port. Nothing if it is too short.
std::optional<std::uint16_t> client_tag(ByteSpan packet);

class Channel {
 public:
  static Channel to_client(std::size_t packet_size = max_packet_size) { return {std::nullopt, packet_size}; }
  static Channel to_server(std::uint16_t tag) { return {tag, max_packet_size}; }

  // Whole messages, which are never split between packets. They wait their turn, and share packets where they fit.
  void send_reliable(ByteSpan messages);
  // Too much is waiting, or one piece was larger than a packet. The connection should be ended.
  bool has_overflowed() const { return has_overflowed_; }
  // Whether the next packet has a reliable part, so that it is worth sending even with nothing else.
  bool has_reliable_to_send() const;
  // All that was reliable has been acknowledged.
  bool is_idle() const { return waiting_.empty() && unacknowledged_.empty(); }

  // The next packet. `unreliable` is left out if it does not fit.
  Bytes pack(ByteSpan unreliable);
  // The messages in a packet. Nothing if it is malformed, late or repeated.
  std::optional<ByteSpan> unpack(ByteSpan packet);

  std::uint32_t next_sequence() const { return next_sequence_; }
  // Of the last packet that was unpacked: its own number, the last of ours that it had seen, and how many were lost
  // just before it.
  std::uint32_t received_sequence() const { return received_sequence_; }
  std::uint32_t acknowledged_sequence() const { return acknowledged_sequence_; }
  std::uint32_t lost() const { return lost_; }

 private:
  Channel(std::optional<std::uint16_t> tag, std::size_t packet_size) : tag_(tag), packet_size_(packet_size) {}

  std::optional<std::uint16_t> tag_;  // Only a client has one.
  std::size_t packet_size_;

  std::deque<Bytes> waiting_;
  std::size_t waiting_size_ = 0;
  Bytes unacknowledged_;
  std::uint32_t reliable_sent_before_ = 0;
  bool has_overflowed_ = false;
  // Reliable parts are counted by one bit.
  bool sent_parity_ = false;
  bool received_parity_ = false;

  std::uint32_t next_sequence_ = 1;
  std::uint32_t received_sequence_ = 0;
  std::uint32_t acknowledged_sequence_ = 0;
  std::uint32_t lost_ = 0;
};

}  // namespace mesquite::games::quake2
