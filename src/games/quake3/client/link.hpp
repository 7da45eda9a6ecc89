// The way to one server, over the network or within the program.
#pragma once

#include <optional>

#include "base/bytes.hpp"
#include "games/quake3/common/loopback.hpp"
#include "net/udp_socket.hpp"

namespace mesquite::games::quake3 {

class Link {
 public:
  // It must outlive this. What an earlier client left unread is dropped.
  explicit Link(Loopback& loopback);
  // Throws DataError.
  explicit Link(const net::Address& server);

  bool is_local() const { return loopback_ != nullptr; }

  const net::Address& server() const { return server_; }

  void send(Bytes datagram);
  std::optional<Bytes> receive();

 private:
  Loopback* loopback_ = nullptr;
  net::Address server_;
  std::optional<net::UdpSocket> socket_;
};

}  // namespace mesquite::games::quake3
