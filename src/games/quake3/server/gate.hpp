// Where datagrams enter and leave a server, and what guards it against strangers.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/quake3/common/loopback.hpp"
#include "net/rate_limit.hpp"
#include "net/udp_socket.hpp"

namespace mesquite::games::quake3 {

// Nothing is the client in this program.
using Peer = std::optional<net::Address>;

std::string text_of(const Peer& peer);
bool is_same_host(const Peer& a, const Peer& b);

class Gate {
 public:
  // Each has an allowance of its own, so that a flood of one does not shut out the others.
  enum class Request : std::uint8_t { Query, Challenge, Connect, RemoteCommand, WrongPassword };

  struct Arrival {
    Peer sender;
    ByteSpan bytes;  // Valid until the next.
  };

  Loopback& loopback() { return loopback_; }
  // Throws DataError.
  void listen(const net::Address& address);
  const std::optional<net::UdpSocket>& socket() const { return socket_; }

  std::optional<Arrival> receive();
  void send(const Peer& to, Bytes datagram);
  void tell(const Peer& to, std::string_view out_of_band_text);

  // `now` is in seconds.
  bool allows(Request request, const Peer& sender, double now);

  // Whoever can repeat it can receive at that address. None is stored, so a flood cannot crowd out another's.
  std::int32_t challenge_for(const Peer& peer, double now) const;
  bool accepts_challenge(const Peer& peer, std::int32_t challenge, double now) const;

 private:
  static constexpr std::size_t request_kinds = 5;

  std::uint32_t digest(const net::Address& address, std::int64_t salt) const;

  Loopback loopback_;
  Bytes from_loopback_;
  std::optional<net::UdpSocket> socket_;
  std::array<std::uint32_t, 4> secret_{};
  std::array<net::RateLimit, request_kinds> totals_;
  std::vector<std::array<net::RateLimit, request_kinds>> hosts_;  // By a digest, so that memory is fixed.
};

}  // namespace mesquite::games::quake3
