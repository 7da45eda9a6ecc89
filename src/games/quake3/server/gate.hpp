// Where datagrams enter and leave a server, and what guards it against strangers.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/brush/doorkeeper.hpp"
#include "games/quake3/common/loopback.hpp"
#include "net/udp_socket.hpp"

namespace mesquite::games::quake3 {

using brush::is_same_host;
using brush::Peer;

std::string text_of(const Peer& peer);

class Gate : public brush::Doorkeeper {
 public:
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

 private:
  Loopback loopback_;
  Bytes from_loopback_;
  std::optional<net::UdpSocket> socket_;
};

}  // namespace mesquite::games::quake3
